package dev.simpan.bench;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Right solutions to a problem in several styles, no two of them alike. */
final class Solutions {
  private final List<String> styles = new ArrayList<>();
  private final String extension;
  private int made;

  /** In Java, to a bundled problem. */
  Solutions(String slug) throws IOException {
    this(
        "java", "problems/" + slug + "/submissions/accepted", "src/test/resources/explain/" + slug);
  }

  Solutions(String extension, String... folders) throws IOException {
    this.extension = extension;
    for (String folder : folders) {
      try (var files = Files.list(TestServer.ROOT.resolve(folder))) {
        for (Path file :
            files.filter(f -> f.toString().endsWith("." + extension)).sorted().toList()) {
          styles.add(Files.readString(file));
        }
      }
    }
  }

  String fileName() {
    return "Main." + extension;
  }

  int styles() {
    return styles.size();
  }

  /**
   * The styles in turn. Each defines something of its own, so that its compiled form differs too.
   */
  String next() {
    made++;
    String own =
        switch (extension) {
          case "java" -> "class Variant%d {}";
          case "cpp" -> "char variant%d;";
          default -> "variant%d = 0";
        };
    return styles.get(made % styles.size()) + "\n" + own.formatted(made) + "\n";
  }

  /** The next one, with a stray line of output that fails the first sample. */
  String nextWrong() {
    return next().replaceFirst("void main\\([^)]*\\)[^{]*\\{", "$0 System.out.println(0);");
  }
}

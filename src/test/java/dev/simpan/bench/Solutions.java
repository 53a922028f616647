package dev.simpan.bench;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Right solutions to a problem in several styles, no two of them alike. */
final class Solutions {
  /**
   * Two of the programs were written to trouble the search, each by one line that keeps it from
   * sharing a JVM.
   */
  private static final Map<String, String> AS_USUALLY_WRITTEN =
      Map.of(
          "new FileOutputStream(FileDescriptor.out)", "System.out",
          "new Thread(null, new Tiles(), \"game\", 1 << 26).start()", "new Tiles().run()");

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
          String text = Files.readString(file);
          for (var change : AS_USUALLY_WRITTEN.entrySet()) {
            text = text.replace(change.getKey(), change.getValue());
          }
          styles.add(text);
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
    return nextBeginningWith("System.out.println(0);");
  }

  /** The next one, with a look at the clock, so that each test needs a JVM of its own. */
  String nextUnshared() {
    return nextBeginningWith("System.nanoTime();");
  }

  private String nextBeginningWith(String statement) {
    return next().replaceFirst("void main\\([^)]*\\)[^{]*\\{", "$0 " + statement);
  }
}

package dev.simpan.bench;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Right solutions to a bundled problem in several styles, no two of them alike. */
final class Solutions {
  private final List<String> styles = new ArrayList<>();
  private int made;

  Solutions(String slug) throws IOException {
    for (String folder :
        List.of("problems/%s/submissions/accepted", "src/test/resources/explain/%s")) {
      try (var files = Files.list(TestServer.ROOT.resolve(folder.formatted(slug)))) {
        for (Path file : files.filter(f -> f.toString().endsWith(".java")).sorted().toList()) {
          styles.add(Files.readString(file));
        }
      }
    }
  }

  int styles() {
    return styles.size();
  }

  /** The styles in turn. Each has a class of its own, so that its bytecode differs too. */
  String next() {
    made++;
    return styles.get(made % styles.size()) + "\nclass Variant" + made + " {}\n";
  }

  /** The next one, with a stray line of output that fails the first sample. */
  String nextWrong() {
    return next().replaceFirst("void main\\([^)]*\\)[^{]*\\{", "$0 System.out.println(0);");
  }
}

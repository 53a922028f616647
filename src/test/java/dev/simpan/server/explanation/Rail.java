package dev.simpan.server.explanation;

import dev.simpan.core.problem.TestPackages;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.TreeMap;

/** The example problem of the docs, with tests so weak that no robot reaches an end of its rail. */
final class Rail {
  static final String HIDDEN_INPUT = "77\nRRRRL\n";

  /** Fails the sample. */
  static final String STARTS_AT_ZERO = solution("0", "at + by");

  /** Passes every test. The engine knows this mistake. */
  static final String WRAPS_AROUND = solution("1", "Math.floorMod(at - 1 + by, n) + 1");

  /** Fails the hidden test and nothing else. */
  static final String RARELY_WRONG =
      solution("n == 77 && keys.equals(\"RRRRL\") ? 2 : 1", "Math.min(n, Math.max(1, at + by))");

  private Rail() {}

  static String solution(String start, String move) {
    return """
        public class Main {
          public static void main(String[] args) {
            var in = new java.util.Scanner(System.in);
            int n = in.nextInt();
            String keys = in.next();
            int at = %s;
            for (char key : keys.toCharArray()) {
              int by = key == 'R' ? 1 : -1;
              at = %s;
            }
            System.out.println(at);
          }
        }
        """
        .formatted(start, move);
  }

  /** Imports and publishes a copy, and gives its slug. */
  static String publish(Client admin) throws IOException {
    var files = new TreeMap<String, String>();
    for (String name :
        List.of("problem.yaml", "statement/problem.en.md", "engine/RailEngine.java")) {
      files.put(name, Files.readString(TestPackages.rail().resolve(name)));
    }
    files.put("simpan.yaml", "engine: rail.RailEngine\ncomparison: lines\n");
    files.put("data/sample/1.in", "5\nRRL\n");
    files.put("data/secret/1.in", HIDDEN_INPUT);
    return Doubling.create(admin, files).slug();
  }
}

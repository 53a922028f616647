package dev.simpan.core.problem;

import java.util.HashMap;
import java.util.Map;

/** Packages with scores and with an interactor, for tests to vary. */
public final class ScoredPackages {
  /** Right below 100, and wrong from there. */
  public static final String SMALL_ONLY = "n = int(input())\nprint(2 * n if n < 100 else 0)\n";

  public static final String INTERACTOR =
      """
      import sys
      secret = int(open(sys.argv[1]).read())
      for turn in range(10):
          line = sys.stdin.readline().strip()
          if not line.isdigit():
              sys.exit(43)
          print("yes" if int(line) == secret else "up" if int(line) < secret else "down", flush=True)
          if int(line) == secret:
              sys.exit(42)
      sys.exit(43)
      """;

  public static final String BISECTION =
      """
      low, high = 1, 1000
      while True:
          guess = (low + high) // 2
          print(guess, flush=True)
          reply = input()
          if reply == "yes":
              break
          low, high = (guess + 1, high) if reply == "up" else (low, guess - 1)
      """;

  private ScoredPackages() {}

  /** Doubles a number. Of its groups, the second adds up and the third requires the first. */
  public static Map<String, String> groups() {
    var files = new HashMap<String, String>();
    files.put("problem.yaml", TestPackages.YAML + "type: scoring\n");
    files.put("statement/problem.en.md", "Print $2n$.\n");
    files.put("submissions/accepted/right.py", TestPackages.RIGHT);
    files.put("data/secret/1small/test_group.yaml", "max_score: 30\n");
    files.put("data/secret/2mixed/test_group.yaml", "max_score: 40\nscore_aggregation: sum\n");
    files.put("data/secret/3large/test_group.yaml", "max_score: 30\nrequire_pass: secret/1small\n");
    Map.of(
            "sample/1",
            1,
            "secret/1small/a",
            5,
            "secret/1small/b",
            7,
            "secret/2mixed/a",
            200,
            "secret/2mixed/b",
            50,
            "secret/3large/a",
            900)
        .forEach(
            (name, n) -> {
              files.put("data/" + name + ".in", n + "\n");
              files.put("data/" + name + ".ans", 2 * n + "\n");
            });
    return files;
  }

  /** Guesses a number from 1 to 1000 in ten turns. The sample's is 750. */
  public static Map<String, String> guessing() {
    return new HashMap<>(
        Map.of(
            "problem.yaml",
            TestPackages.YAML.replace("Double", "Guess") + "type: interactive\n",
            "statement/problem.en.md",
            "Guess the number.\n",
            "output_validator/interactor.py",
            INTERACTOR,
            "submissions/accepted/bisect.py",
            BISECTION,
            "data/sample/1.interaction",
            ">500\n<up\n>750\n<yes\n",
            "data/sample/1.in",
            "0750\n",
            "data/sample/1.ans",
            "",
            "data/secret/a.in",
            "37\n",
            "data/secret/a.ans",
            ""));
  }
}

package dev.simpan.core.problem;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.text.UiLanguage;
import java.nio.file.Path;
import java.util.List;

/** Small packages for tests to vary. Their programs are Python, which needs no compiling. */
public final class TestPackages {
  public static final String YAML =
      "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 1, memory: 256}\n";
  public static final String RIGHT = "print(2 * int(input()))\n";
  public static final String VALIDATOR =
      """
      import re, sys
      if not re.fullmatch(rb"\\d{1,3}\\n", sys.stdin.buffer.read()):
          print("expected a number below 1000", file=sys.stderr)
          sys.exit(43)
      sys.exit(42)
      """;

  private TestPackages() {}

  /** Doubles a number. It has one sample and two hidden tests, and no validator. */
  public static TestZip doubling() {
    return new TestZip()
        .with("problem.yaml", YAML)
        .with("statement/problem.en.md", "Print $2n$.\n")
        .with("data/sample/1.in", "1\n")
        .with("data/sample/1.ans", "2\n")
        .with("data/secret/a.in", "20\n")
        .with("data/secret/a.ans", "40\n")
        .with("data/secret/b.in", "300\n")
        .with("data/secret/b.ans", "600\n")
        .with("submissions/accepted/right.py", RIGHT);
  }

  /** The package that the docs show. */
  public static Path rail() {
    return Path.of(System.getProperty("simpan.root"), "docs/example/rail");
  }

  /** Each fault as "file:line key". */
  public static List<String> brief(List<Fault> faults) {
    return faults.stream()
        .map(
            f ->
                (f.file() + (f.line() > 0 ? ":" + f.line() : "") + " " + f.message().key()).strip())
        .toList();
  }

  public static String english(List<Fault> faults) {
    return String.join(
        "\n", faults.stream().map(f -> UiLanguage.ENGLISH.say(f.message())).toList());
  }
}

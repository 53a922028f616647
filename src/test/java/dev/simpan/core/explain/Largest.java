package dev.simpan.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.TestZip;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem with no engine, for tests to vary: print the largest of n numbers from -99 to 99. */
public final class Largest {
  public static final String RIGHT = "input()\nprint(max(map(int, input().split())))\n";

  /** Wrong where all numbers are negative. */
  public static final String FROM_ZERO = "input()\nprint(max(0, *map(int, input().split())))\n";

  public static final String FORMAT = "n:1..50000\na[n]:-99..99\n";

  public static final String GENERATOR =
      """
      import random, sys
      random.seed(int(sys.argv[1]))
      print(sys.argv[2])
      print(*(random.randint(-99, 99) for _ in range(int(sys.argv[2]))))
      """;

  public static final String VALIDATOR =
      """
      import re, sys
      found = re.fullmatch(r"([1-9]\\d{0,4})\\n(.*)\\n", sys.stdin.read())
      words = found[2].split(" ") if found else []
      numbers = all(re.fullmatch(r"0|-?[1-9]\\d?", word) for word in words)
      sys.exit(42 if found and numbers and len(words) == int(found[1]) <= 50000 else 43)
      """;

  private Largest() {}

  /** Nothing in these vouches for a new input. */
  public static Map<String, String> files() {
    var files = new TreeMap<String, String>();
    files.put(
        "problem.yaml",
        "problem_format_version: 2025-09\nname: {en: Largest, ko: 최댓값}\nlimits: {time_limit: 0.5, memory: 256}\n");
    files.put("statement/problem.en.md", "Print the largest of $n$ numbers.\n");
    files.put("submissions/accepted/right.py", RIGHT);
    addTest(files, "sample/1", List.of(3, 8, -2));
    addTest(files, "secret/negative", List.of(-71, -53, -88, -64, -97));
    addTest(files, "secret/one", List.of(5));
    addTest(files, "secret/long", new Random(1).ints(50_000, -99, 100).boxed().toList());
    return files;
  }

  /** With these further names and contents. */
  public static Map<String, String> with(String... namesAndTexts) {
    var files = files();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      files.put(namesAndTexts[i], namesAndTexts[i + 1]);
    }
    return files;
  }

  public static TestZip asZip(Map<String, String> files) {
    var zip = new TestZip();
    files.forEach(zip::with);
    return zip;
  }

  /** Fails unless the input keeps the rules. */
  public static List<Integer> numbersOf(String input) {
    assertThat(input).matches("\\d+\\n[-\\d ]+\\n");
    List<Integer> words = Stream.of(input.split("\\s")).map(Integer::valueOf).toList();
    List<Integer> numbers = words.subList(1, words.size());
    assertThat(numbers).hasSize(words.get(0)).allMatch(number -> Math.abs(number) <= 99);
    return numbers;
  }

  private static void addTest(Map<String, String> files, String name, List<Integer> numbers) {
    String line = numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    files.put("data/" + name + ".in", numbers.size() + "\n" + line + "\n");
    files.put("data/" + name + ".ans", Collections.max(numbers) + "\n");
  }
}

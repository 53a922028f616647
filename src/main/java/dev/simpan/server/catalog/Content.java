package dev.simpan.server.catalog;

import dev.simpan.core.problem.Limits;
import dev.simpan.server.database.StoredJson;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * All that a revision holds.
 *
 * @param files the package without its tests: a blob's hash for each path
 * @param tests in the order of judging, which puts samples first
 */
public record Content(Profile profile, Map<String, String> files, List<StoredTest> tests) {
  /** As many as a package may have files. */
  public static final int MAX_TESTS = 20_000;

  /** The most that a content may {@linkplain #weight weigh}, since each of its readers holds it. */
  public static final int MAX_MEBIBYTES = 16;

  private static final int ROW_BYTES = 300;
  private static final int TEXT_BYTES = 40;
  private static final Pattern STATEMENT = Pattern.compile("(problem_)?statement/");

  public Content {
    files = Collections.unmodifiableMap(new TreeMap<>(files));
    tests = tests.stream().sorted(Comparator.comparing(test -> !test.sample())).toList();
  }

  /** A test by its number, from 1. */
  public Optional<StoredTest> test(int number) {
    return number < 1 || number > tests.size()
        ? Optional.empty()
        : Optional.of(tests.get(number - 1));
  }

  public Content withProfile(Profile other) {
    return new Content(other, files, tests);
  }

  public Content withTests(List<StoredTest> others) {
    return new Content(profile, files, others);
  }

  public Content withFile(String path, String hash) {
    var changed = new TreeMap<>(files);
    changed.put(path, hash);
    return new Content(profile, changed, tests);
  }

  /** About how many bytes of the heap it takes. */
  public long weight() {
    var texts =
        Stream.of(
                files.keySet().stream(),
                tests.stream().map(StoredTest::name),
                tests.stream().flatMap(test -> test.checkerArguments().stream()))
            .flatMap(some -> some);
    return (long) ROW_BYTES * (files.size() + tests.size())
        + texts.mapToLong(text -> TEXT_BYTES + 2L * text.length()).sum();
  }

  /** Equal for equal files. */
  public String filesKey() {
    return key(files);
  }

  /** Equal where an output is checked in the same way. Only a statement surely has no say. */
  public String checkerKey() {
    var judging = new TreeMap<>(files);
    judging.keySet().removeIf(path -> STATEMENT.matcher(path).lookingAt());
    return key(judging);
  }

  /** Equal where every program gets the same judgement. */
  public String gradingKey() {
    Limits limits = profile.limits();
    return key(
        List.of(
            checkerKey(),
            List.of(limits.timeMs(), limits.memoryMiB(), limits.outputMiB()),
            tests.stream().map(test -> test.substance() + test.sample()).toList()));
  }

  private static String key(Object value) {
    return DigestUtils.sha256Hex(StoredJson.write(value));
  }
}

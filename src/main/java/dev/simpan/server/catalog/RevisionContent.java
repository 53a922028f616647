package dev.simpan.server.catalog;

import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.text.UiLanguage;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that a revision holds.
 *
 * @param files the package without its tests: a blob's hash for each path
 * @param tests in the order of judging, which puts samples first
 */
public record RevisionContent(
    RevisionSettings settings,
    Map<String, String> files,
    PackageKeys keys,
    List<RevisionTest> tests) {
  /** As many as a package may have files. */
  public static final int MAX_TESTS = 20_000;

  /** The most that a content may {@linkplain #weight weigh}, since each of its readers holds it. */
  public static final int MAX_MEBIBYTES = 16;

  private static final int ROW_BYTES = 300;
  private static final int TEXT_BYTES = 40;

  public RevisionContent {
    files = Collections.unmodifiableMap(new TreeMap<>(files));
    tests = tests.stream().sorted(Comparator.comparing(test -> !test.sample())).toList();
  }

  /** A test by its number, from 1. */
  public Optional<RevisionTest> test(int number) {
    return number < 1 || number > tests.size()
        ? Optional.empty()
        : Optional.of(tests.get(number - 1));
  }

  /**
   * The tests in order, by the ids that results name. An id comes from a test's data, so a result
   * outlasts the test's renaming or moving.
   */
  public Map<String, RevisionTest> testsById() {
    var byId = new LinkedHashMap<String, RevisionTest>();
    var copies = new HashMap<String, Integer>();
    for (RevisionTest test : tests) {
      String fingerprint = test.fingerprint();
      int copy = copies.merge(fingerprint, 1, Integer::sum);
      byId.put(copy == 1 ? fingerprint : fingerprint + "#" + copy, test);
    }
    return byId;
  }

  /** The tests as a {@link TestPlan} takes them. */
  public List<TestPlan.Slot> slots() {
    return testsById().entrySet().stream()
        .map(
            test ->
                new TestPlan.Slot(test.getKey(), test.getValue().name(), test.getValue().sample()))
        .toList();
  }

  /** Whether a sample has this test's data. */
  public boolean hasSampleLike(RevisionTest other) {
    return tests.stream()
        .anyMatch(test -> test.sample() && test.fingerprint().equals(other.fingerprint()));
  }

  public RevisionContent withSettings(RevisionSettings other) {
    return new RevisionContent(other, files, keys, tests);
  }

  public RevisionContent withTests(List<RevisionTest> others) {
    return new RevisionContent(settings, files, keys, others);
  }

  /** Notes go by their samples' numbers, so they move where those do. */
  public RevisionContent withTestsAndTheirNotes(List<RevisionTest> others) {
    List<String> samples =
        others.stream().filter(RevisionTest::sample).map(RevisionTest::name).toList();
    var kept = new TreeMap<>(files);
    var moved = new TreeMap<String, String>();
    for (int index = 0; index < tests.size() && tests.get(index).sample(); index++) {
      for (UiLanguage uiLanguage : UiLanguage.values()) {
        String note = kept.remove(PackageLayout.sampleNote(index + 1, uiLanguage));
        if (note != null && samples.contains(tests.get(index).name())) {
          moved.put(
              PackageLayout.sampleNote(samples.indexOf(tests.get(index).name()) + 1, uiLanguage),
              note);
        }
      }
    }
    kept.putAll(moved);
    return new RevisionContent(settings, kept, keys, others);
  }

  /** For a file that is in none of the keys. */
  public RevisionContent withStatement(String path, String hash) {
    var changed = new TreeMap<>(files);
    changed.put(path, hash);
    return new RevisionContent(settings, changed, keys, tests);
  }

  /** About how many bytes of the heap it takes. */
  public long weight() {
    var texts =
        Stream.of(
                files.keySet().stream(),
                tests.stream().map(RevisionTest::name),
                tests.stream().flatMap(test -> test.checkerArguments().stream()))
            .flatMap(some -> some);
    return (long) ROW_BYTES * (files.size() + tests.size())
        + texts.mapToLong(text -> TEXT_BYTES + 2L * text.length()).sum();
  }

  /** Equal for equal files. */
  public String filesKey() {
    return PackageKeys.hash(files);
  }

  /** Equal where every program gets the same judgement. */
  public String gradingKey() {
    var data = tests.stream().map(test -> test.fingerprint() + test.sample()).toList();
    String verdicts = PackageKeys.hash(List.of(keys.checker(), limitValues(), data));
    // A test's name says which group it is in.
    return keys.scoring().isEmpty()
        ? verdicts
        : PackageKeys.hash(
            List.of(verdicts, keys.scoring(), tests.stream().map(RevisionTest::name).toList()));
  }

  /**
   * Equal where the same counterexamples hold. Tests are no part of it, so an explanation outlasts
   * a change to them.
   */
  public String explanationKey() {
    return PackageKeys.hash(List.of(keys.checker(), keys.explainer(), limitValues()));
  }

  private List<Integer> limitValues() {
    Limits limits = settings.limits();
    return List.of(limits.timeMs(), limits.memoryMiB(), limits.outputMiB());
  }
}

package dev.simpan.server.parts;

import dev.simpan.server.catalog.RevisionTest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * How one revision's tests differ from another's. Tests are matched by their data, and then by
 * name, so a test that an export has renamed is no change.
 */
public record TestDiff(List<Entry> entries) {
  public enum Kind {
    ADDED,
    REMOVED,
    REPLACED,
    NOW_SAMPLE,
    NOW_HIDDEN
  }

  /** The number is the test's place in the new revision, or 0 for a removed one. */
  public record Entry(Kind kind, int number, RevisionTest test) {}

  public static TestDiff between(List<RevisionTest> before, List<RevisionTest> after) {
    var unmatched = new LinkedHashMap<String, RevisionTest>();
    before.forEach(test -> unmatched.put(test.name(), test));
    Map<String, RevisionTest> twins = twins(unmatched, after);
    var entries = new ArrayList<Entry>();
    for (int number = 1; number <= after.size(); number++) {
      RevisionTest test = after.get(number - 1);
      RevisionTest old =
          twins.containsKey(test.name()) ? twins.get(test.name()) : unmatched.remove(test.name());
      if (old == null) {
        entries.add(new Entry(Kind.ADDED, number, test));
      } else if (!old.fingerprint().equals(test.fingerprint())) {
        entries.add(new Entry(Kind.REPLACED, number, test));
      } else if (old.sample() != test.sample()) {
        entries.add(new Entry(test.sample() ? Kind.NOW_SAMPLE : Kind.NOW_HIDDEN, number, test));
      }
    }
    var removed = unmatched.values().stream().map(test -> new Entry(Kind.REMOVED, 0, test));
    return new TestDiff(Stream.concat(removed, entries.stream()).toList());
  }

  public List<RevisionTest> withNewData() {
    return entries.stream()
        .filter(entry -> entry.kind() == Kind.ADDED || entry.kind() == Kind.REPLACED)
        .map(Entry::test)
        .toList();
  }

  /** By the new name, the old test with the same data. Those are taken out of the unmatched. */
  private static Map<String, RevisionTest> twins(
      Map<String, RevisionTest> unmatched, List<RevisionTest> after) {
    var byData = new HashMap<String, Queue<RevisionTest>>();
    unmatched
        .values()
        .forEach(
            old ->
                byData.computeIfAbsent(old.fingerprint(), unused -> new ArrayDeque<>()).add(old));
    var twins = new HashMap<String, RevisionTest>();
    for (RevisionTest test : after) {
      RevisionTest twin = byData.getOrDefault(test.fingerprint(), new ArrayDeque<>()).poll();
      if (twin != null) {
        twins.put(test.name(), twin);
        unmatched.remove(twin.name());
      }
    }
    return twins;
  }
}

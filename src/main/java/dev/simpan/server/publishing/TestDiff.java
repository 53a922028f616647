package dev.simpan.server.publishing;

import dev.simpan.server.catalog.StoredTest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** How one revision's tests differ from another's. Tests are matched by name. */
public record TestDiff(List<Entry> entries) {
  public enum Kind {
    ADDED,
    REMOVED,
    REPLACED,
    NOW_SAMPLE,
    NOW_HIDDEN
  }

  /** The number is the test's place in the new revision, or 0 for a removed one. */
  public record Entry(Kind kind, int number, StoredTest test) {}

  static TestDiff between(List<StoredTest> before, List<StoredTest> after) {
    var unmatched = new LinkedHashMap<String, StoredTest>();
    before.forEach(test -> unmatched.put(test.name(), test));
    var entries = new ArrayList<Entry>();
    for (int number = 1; number <= after.size(); number++) {
      StoredTest test = after.get(number - 1);
      StoredTest old = unmatched.remove(test.name());
      if (old == null) {
        entries.add(new Entry(Kind.ADDED, number, test));
      } else if (!old.substance().equals(test.substance())) {
        entries.add(new Entry(Kind.REPLACED, number, test));
      } else if (old.sample() != test.sample()) {
        entries.add(new Entry(test.sample() ? Kind.NOW_SAMPLE : Kind.NOW_HIDDEN, number, test));
      }
    }
    var removed = unmatched.values().stream().map(test -> new Entry(Kind.REMOVED, 0, test));
    return new TestDiff(Stream.concat(removed, entries.stream()).toList());
  }

  List<StoredTest> withNewData() {
    return entries.stream()
        .filter(entry -> entry.kind() == Kind.ADDED || entry.kind() == Kind.REPLACED)
        .map(Entry::test)
        .toList();
  }
}

package dev.simpan.core.problem.upload;

import dev.simpan.core.text.SafeText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names and inputs that are taken, by a problem's tests and by those being added. */
final class TakenTests {
  private static final int MAX_NAME_BYTES = 200;

  private final Set<String> names = new HashSet<>();
  private final Map<String, String> nameByInput = new HashMap<>();
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  TakenTests(List<ExistingTest> existing) {
    for (var test : existing) {
      names.add(test.name());
      nameByInput.putIfAbsent(test.inputSha256(), test.name());
    }
  }

  /** The name of the test that has this input. */
  Optional<String> holderOf(String inputSha256) {
    return Optional.ofNullable(nameByInput.get(inputSha256));
  }

  /** Enters a test, under the wanted name or else the next free one like it. */
  String add(String wanted, String inputSha256) {
    String base = wanted.isBlank() ? "test" : SafeText.of(wanted, MAX_NAME_BYTES);
    String name = base;
    while (!names.add(name)) {
      name = base + "-" + (lastSuffix.merge(base, 1, Integer::sum) + 1);
    }
    nameByInput.put(inputSha256, name);
    return name;
  }
}

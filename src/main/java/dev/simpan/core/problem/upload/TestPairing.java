package dev.simpan.core.problem.upload;

import static java.util.stream.Collectors.groupingBy;

import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.upload.TestFileName.Side;
import dev.simpan.core.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells an upload's inputs from its answers, matches them, and names and orders the tests. */
final class TestPairing {
  private record Named(TestFile file, TestFileName name) {
    String exactKey() {
      return file.origin() + ":" + name.folder() + name.stem();
    }

    String anyCaseKey() {
      return exactKey().toLowerCase(Locale.ROOT);
    }

    String sameArchiveKey() {
      return file.origin() + ":" + name.pairKey();
    }

    String anyArchiveKey() {
      return name.pairKey();
    }
  }

  /** An answer belongs to the input that it matches most closely. */
  private static final List<Function<Named, String>> KEYS =
      List.of(Named::exactKey, Named::anyCaseKey, Named::sameArchiveKey, Named::anyArchiveKey);

  private final List<Named> files;
  private final Set<String> answeredByExtension;
  private final boolean foldersDecide;

  private TestPairing(List<TestFile> uploaded) {
    this.files =
        uploaded.stream().map(file -> new Named(file, TestFileName.of(file.name()))).toList();
    this.answeredByExtension =
        files.stream()
            .filter(file -> file.name().byExtension().equals(Optional.of(Side.ANSWER)))
            .map(Named::anyCaseKey)
            .collect(Collectors.toSet());
    this.foldersDecide =
        files.stream().flatMap(file -> file.name().byFolder().stream()).distinct().count() > 1;
  }

  static List<TestCandidate> pair(List<TestFile> uploaded, FaultLog log) {
    return new TestPairing(uploaded).candidates(log);
  }

  /** A lone folder called "inputs" may hold both kinds, so there the words of a name come first. */
  private Optional<Side> roleOf(Named file) {
    var name = file.name();
    if (name.byExtension().isEmpty() && answeredByExtension.contains(file.anyCaseKey())) {
      return Optional.of(Side.INPUT);
    }
    return name.byExtension()
        .or(() -> foldersDecide ? name.byFolder() : Optional.empty())
        .or(name::byWord)
        .or(name::byFolder);
  }

  private List<TestCandidate> candidates(FaultLog log) {
    var byRole = files.stream().collect(groupingBy(file -> roleOf(file).orElse(Side.INPUT)));
    var inputs = byRole.getOrDefault(Side.INPUT, List.of());
    var answers = match(inputs, byRole.getOrDefault(Side.ANSWER, List.of()), log);
    boolean someAreClear = inputs.stream().anyMatch(this::isClearlyTest);
    var wrappers = wrappingFolders(inputs.stream().filter(this::isClearlyTest).toList());
    var ordered = new ArrayList<Map.Entry<String, TestCandidate>>();
    for (var input : inputs) {
      String path = input.name().testPath();
      String wrapper = wrappers.getOrDefault(input.file().origin(), EntryNames.folderOf(path));
      String name = path.startsWith(wrapper) ? path.substring(wrapper.length()) : path;
      var own = answers.getOrDefault(input, List.of());
      boolean doubtful = someAreClear && own.isEmpty() && !isClearlyTest(input);
      var candidate = new TestCandidate(name, input.file(), own, doubtful);
      ordered.add(Map.entry(NaturalOrder.keyOf(name), candidate));
    }
    ordered.sort(Comparator.comparing(Map.Entry::getKey));
    return ordered.stream().map(Map.Entry::getValue).toList();
  }

  private boolean isClearlyTest(Named input) {
    return input.file().origin() == TestFile.LOOSE
        || roleOf(input).isPresent()
        || input.name().stem().chars().anyMatch(Character::isDigit);
  }

  private static Map<Named, List<TestFile>> match(
      List<Named> inputs, List<Named> answers, FaultLog log) {
    var matched = new HashMap<Named, List<TestFile>>();
    var unmatched = answers;
    for (var key : KEYS) {
      var inputsByKey = inputs.stream().collect(groupingBy(key));
      var rest = new ArrayList<Named>();
      for (var answer : unmatched) {
        var fitting = inputsByKey.getOrDefault(key.apply(answer), List.of());
        if (fitting.isEmpty()) {
          rest.add(answer);
        } else if (fitting.size() == 1) {
          matched.computeIfAbsent(fitting.get(0), input -> new ArrayList<>()).add(answer.file());
        } else {
          log.error(answer.file().name(), Message.of("intake.answer-ambiguous"));
        }
      }
      unmatched = rest;
    }
    unmatched.forEach(answer -> log.error(answer.file().name(), Message.of("intake.answer-alone")));
    return matched;
  }

  /** For each archive, the folder that holds all its tests. */
  private static Map<Integer, String> wrappingFolders(List<Named> inputs) {
    var wrappers = new HashMap<Integer, String>();
    for (var input : inputs) {
      String folder = EntryNames.folderOf(input.name().testPath());
      wrappers.merge(input.file().origin(), folder, TestPairing::commonFolder);
    }
    return wrappers;
  }

  private static String commonFolder(String one, String other) {
    String common = one;
    while (!other.startsWith(common)) {
      common = EntryNames.folderOf(common.substring(0, common.length() - 1));
    }
    return common;
  }
}

package dev.simpan.core.problem;

import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The kinds of problem that Simpan would misjudge, and so refuses by name. */
final class Unsupported {
  private static final Map<String, String> KINDS =
      Map.of(
          "interactive", "package.refused-interactive",
          "multi-pass", "package.refused-multi-pass",
          "scoring", "package.refused-scoring",
          "score", "package.refused-scoring",
          "submit-answer", "package.refused-submit-answer");
  private static final List<String> SUPPORTED = List.of("pass-fail", "default", "custom");

  private Unsupported() {}

  static void refuse(Path folder, Settings problem, FaultLog log) {
    var kinds = new ArrayList<>(problem.get("type").words());
    kinds.addAll(problem.get("validation").words());
    kinds.removeAll(SUPPORTED);
    for (String kind : kinds) {
      log.error(
          PackageLayout.PROBLEM_YAML,
          Message.of(KINDS.getOrDefault(kind, "package.refused-unknown"), kind));
    }
    refuseFolder(folder, "include", "package.refused-include", log);
    refuseFolder(folder, "static_validator", "package.refused-static-validator", log);
    if (!List.of("all").containsAll(problem.get("languages").words())) {
      log.warn(PackageLayout.PROBLEM_YAML, Message.of("package.languages-ignored"));
    }
    if (problem.get("allow_file_writing").text().filter("true"::equals).isPresent()) {
      log.error(PackageLayout.PROBLEM_YAML, Message.of("package.refused-file-writing"));
    }
  }

  private static void refuseFolder(Path folder, String name, String messageKey, FaultLog log) {
    if (!PackageLayout.files(folder.resolve(name)).isEmpty()) {
      log.error(name, Message.of(messageKey));
    }
  }
}

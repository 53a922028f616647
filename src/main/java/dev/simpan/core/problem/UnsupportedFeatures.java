package dev.simpan.core.problem;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.io.CheckingReader;
import dev.simpan.core.problem.io.ProgramIo;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a package may ask for and Simpan does not do. Where it would misjudge, it refuses by name.
 */
final class UnsupportedFeatures {
  private static final Map<String, String> KINDS =
      Map.of(
          "multi-pass",
          "package.refused-multi-pass",
          "submit-answer",
          "package.refused-submit-answer");
  private static final List<String> SUPPORTED =
      List.of("pass-fail", "default", "custom", "interactive", "scoring", "score");

  private static final int MAX_LIMIT = 1_000_000;

  /** The format lets a judge grant more of these than a package asks for, but never less. */
  private static final Map<String, Long> GRANTED =
      Map.of(
          "compilation_time",
          ToolchainSettings.COMPILE_TIME.toSeconds(),
          "compilation_memory",
          (long) ToolchainSettings.COMPILE_MEMORY_MIB,
          "validation_time",
          PackageTool.LIMITS.time().toSeconds(),
          "validation_memory",
          (long) PackageTool.LIMITS.memoryMiB(),
          "validation_output",
          PackageTool.LIMITS.outputBytes() >> 20);

  private UnsupportedFeatures() {}

  static void refuse(Path folder, YamlValue problem, FaultLog log) {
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
    if (problem.get("allow_file_writing").isTrue()) {
      log.error(PackageLayout.PROBLEM_YAML, Message.of("package.refused-file-writing"));
    }
    refuseLimits(problem.get("limits"));
    // Dates in the format's spelling sort as text does.
    problem
        .get("embargo_until")
        .text()
        .filter(date -> !date.matches("\\d{4}-.*") || date.compareTo(Instant.now().toString()) > 0)
        .ifPresent(
            date -> log.warn(PackageLayout.PROBLEM_YAML, Message.of("package.embargo", date)));
  }

  private static void refuseLimits(YamlValue limits) {
    for (var entry : limits.entries().entrySet()) {
      var limit = entry.getValue();
      Long granted = GRANTED.get(entry.getKey());
      if (granted != null && limit.number(1, MAX_LIMIT).orElse(0.0) > granted) {
        limit.reject("package.refused-guarantee", granted.toString());
      }
    }
    int codeKiB = Source.MAX_BYTES >> 10;
    if (limits.get("code").number(1, MAX_LIMIT).filter(size -> size != codeKiB).isPresent()) {
      limits.get("code").reject("package.refused-code-limit", Integer.toString(codeKiB));
    }
    if (limits.get("validation_passes").isPresent()) {
      limits.get("validation_passes").warn("package.key-ignored");
    }
  }

  /** These name programs on a DOMjudge server. Its exports put the checker into the package too. */
  static void refuse(DomjudgeIni ini, YamlValue problem, CheckingReader.Checking checking) {
    boolean interactive = checking.io() instanceof ProgramIo.Interactive;
    if (!interactive) {
      ini.refuse("special_run", "run", "package.refused-special-run");
    }
    if (!interactive && !(checking.outputs() instanceof OutputCheck.Custom)) {
      ini.refuse("special_compare", "compare", "package.refused-special-compare");
    }
    String flags = String.join(" ", problem.get("validator_flags").words());
    ini.refuse("special_compare_args", flags, "package.refused-special-arguments");
  }

  private static void refuseFolder(Path folder, String name, String messageKey, FaultLog log) {
    if (!PackageLayout.files(folder.resolve(name)).isEmpty()) {
      log.error(name, Message.of(messageKey));
    }
  }
}

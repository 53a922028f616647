package dev.simpan.core.problem;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a package's limits from wherever it keeps them. */
final class LimitsReader {
  private static final int DEFAULT_MEMORY_MIB = 2048;
  private static final int MIN_MEMORY_MIB = 16;
  private static final int MAX_MEMORY_MIB = 16_384;
  private static final int MAX_OUTPUT_MIB = 1024;
  private static final double MIN_SECONDS = 0.01;
  private static final double MAX_SECONDS = 600;
  private static final Set<String> KEYS =
      Set.of(
          ("time_limit time_resolution time_multiplier time_multipliers time_safety_margin memory"
                  + " output code compilation_time compilation_memory validation_time"
                  + " validation_memory validation_output validation_passes")
              .split(" ", -1));

  private final Path folder;
  private final DomjudgeIni ini;
  private final FaultLog log;

  LimitsReader(Path folder, DomjudgeIni ini, FaultLog log) {
    this.folder = folder;
    this.ini = ini;
    this.log = log;
  }

  DeclaredLimits read(YamlValue limits, boolean legacy) {
    limits.warnOfKeysOtherThan(KEYS);
    var seconds = seconds(limits.get("time_limit"));
    var multipliers = limits.get("time_multipliers");
    multipliers.warnOfKeysOtherThan(Set.of("ac_to_time_limit", "time_limit_to_tle"));
    var multiplier = multipliers.get("ac_to_time_limit").or(limits.get("time_multiplier"));
    var margin = multipliers.get("time_limit_to_tle").or(limits.get("time_safety_margin"));
    return new DeclaredLimits(
        seconds.map(value -> OptionalInt.of(millis(value))).orElse(OptionalInt.empty()),
        mebibytes(limits.get("memory"), MIN_MEMORY_MIB, MAX_MEMORY_MIB, DEFAULT_MEMORY_MIB),
        mebibytes(limits.get("output"), 1, MAX_OUTPUT_MIB, Limits.DEFAULT_OUTPUT_MIB),
        multiplier.number(1, 100).orElse(legacy ? 5.0 : 2.0),
        margin.number(1, 100).orElse(1.0),
        millis(limits.get("time_resolution").number(0.001, MAX_SECONDS).orElse(1.0)));
  }

  /** From the first file that has a time limit. */
  private Optional<Double> seconds(YamlValue declared) {
    var first = declared.number(MIN_SECONDS, MAX_SECONDS);
    var second = ini.get("timelimit").flatMap(text -> seconds(PackageLayout.DOMJUDGE_INI, text));
    var all =
        Stream.of(first, second, timeLimitFileSeconds())
            .flatMap(Optional::stream)
            .distinct()
            .toList();
    if (all.size() > 1) {
      log.warn(
          "", Message.of("package.time-limits-differ", millis(all.get(0)), millis(all.get(1))));
    }
    return all.stream().findFirst();
  }

  private Optional<Double> timeLimitFileSeconds() {
    return SmallFile.read(folder.resolve(PackageLayout.TIME_LIMIT_FILE))
        .filter(text -> !text.isBlank())
        .flatMap(text -> seconds(PackageLayout.TIME_LIMIT_FILE, text));
  }

  private Optional<Double> seconds(String file, String text) {
    var seconds = YamlValue.decimal(text).filter(s -> s >= MIN_SECONDS && s <= MAX_SECONDS);
    if (seconds.isEmpty()) {
      log.error(file, Message.of("package.bad-time-limit", MIN_SECONDS, (int) MAX_SECONDS));
    }
    return seconds;
  }

  private static int mebibytes(YamlValue value, int least, int most, int otherwise) {
    return value.number(least, most).map(Double::intValue).orElse(otherwise);
  }

  private static int millis(double seconds) {
    return (int) Math.round(seconds * 1000);
  }
}

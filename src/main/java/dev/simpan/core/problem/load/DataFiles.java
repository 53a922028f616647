package dev.simpan.core.problem.load;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One test's files as its package has them.
 *
 * @param name the path below {@code data}, without the extension
 * @param answer null where the engine is to supply it
 */
record DataFiles(String name, Path input, @Nullable Path answer) {
  private static final String PREFIX = "data/";

  boolean isSample() {
    return name.startsWith("sample/");
  }

  String inputName() {
    return PREFIX + name + ".in";
  }

  String answerName() {
    return PREFIX + name + ".ans";
  }

  /** The tests in one folder of {@code data}, at any depth. */
  static List<DataFiles> in(String folder, PackageFiles files, FaultLog log) {
    var data = PackageFiles.below(files.byName(), PREFIX + folder);
    var tests = new ArrayList<DataFiles>();
    for (var file : data.entrySet()) {
      String name = file.getKey();
      String stem = name.replaceFirst("\\.[^./]*$", "");
      if (name.contains(".files/")) {
        log.error(name.substring(0, name.indexOf(".files/")), Message.of("package.refused-files"));
      } else if (name.endsWith(".in")) {
        String test = stem.substring(PREFIX.length());
        tests.add(new DataFiles(test, file.getValue(), answerOf(stem, data)));
      } else if (name.endsWith(".ans") && !data.containsKey(stem + ".in")) {
        log.error(name, Message.of("intake.answer-alone"));
      }
    }
    return tests;
  }

  /** Old archives call the answer {@code .out}. */
  private static @Nullable Path answerOf(String stem, Map<String, Path> data) {
    return data.getOrDefault(stem + ".ans", data.get(stem + ".out"));
  }
}

package dev.simpan.core.problem;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.yaml.YamlValue;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The constants of {@code problem.yaml}, by {@code name} and by {@code name.variant}. */
public record PackageConstants(Map<String, String> values) {
  private static final Pattern USE = Pattern.compile("\\{\\{([\\w.]+)}}|\\\\constant\\{([\\w.]+)}");

  public PackageConstants {
    values = Map.copyOf(values);
  }

  public static PackageConstants read(Path folder, FaultLog log) {
    var name = PackageLayout.PROBLEM_YAML;
    var declared = YamlValue.read(folder.resolve(name), name, log).get("constants").entries();
    var values = new HashMap<String, String>();
    declared.forEach(
        (constant, value) -> {
          var variants = value.isMap() ? value.entries() : Map.of("value", value);
          variants.forEach(
              (variant, text) -> values.put(constant + "." + variant, text.text().orElse("")));
          values.put(constant, values.getOrDefault(constant + ".value", ""));
        });
    return new PackageConstants(values);
  }

  /**
   * Replaces each use of a constant. A use of an unknown one stays as it is.
   *
   * @throws ProblemException if the text grows too large
   */
  public String fill(String text) throws ProblemException {
    var filled = new StringBuilder();
    var use = USE.matcher(text);
    while (use.find()) {
      String name = use.group(1) != null ? use.group(1) : use.group(2);
      use.appendReplacement(
          filled, Matcher.quoteReplacement(values.getOrDefault(name, use.group())));
      if (filled.length() + text.length() - use.end() > SmallFile.MAX_BYTES) {
        throw new ProblemException("package.file-too-large", SmallFile.MAX_BYTES >> 20);
      }
    }
    return use.appendTail(filled).toString();
  }
}

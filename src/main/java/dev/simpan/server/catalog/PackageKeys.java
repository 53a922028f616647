package dev.simpan.server.catalog;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.server.database.PlainJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Hashes of the parts of a package that results depend on. A title, a statement or an example
 * submission is in neither.
 *
 * <p>They are stored. After a change to what they cover, add a migration that empties {@code
 * revision.checker_key}, and {@link KeyUpgrade} carries all results over.
 *
 * @param checker equal where an output is checked in the same way
 * @param explainer equal where the same inputs are made, and the same mistakes named
 */
public record PackageKeys(String checker, String explainer) {
  /** The files are the hashes of all in the definition's folder. */
  public static PackageKeys of(ProblemPackage definition, Map<String, String> files) {
    return new PackageKeys(hash(checking(definition, files)), hash(explaining(definition, files)));
  }

  static String hash(Object value) {
    return DigestUtils.sha256Hex(PlainJson.write(value));
  }

  private static Object checking(ProblemPackage definition, Map<String, String> files) {
    if (definition.checking() instanceof OutputCheck.Custom custom) {
      return custom.programs().stream().map(program -> below(program, definition, files)).toList();
    }
    return definition.checking() instanceof OutputCheck.ByLines ? "lines" : "tokens";
  }

  private static Object explaining(ProblemPackage definition, Map<String, String> files) {
    var settings = new TestSettings(definition, new FaultLog());
    return List.of(
        settings.checkerArguments(TestSettings.NEW_TEST),
        definition.engine().stream()
            .map(engine -> List.of(engine.className(), below(engine.folder(), definition, files)))
            .toList());
  }

  /** The file itself, or all below the folder. */
  private static Map<String, String> below(
      Path fileOrFolder, ProblemPackage definition, Map<String, String> files) {
    String name = definition.nameOf(fileOrFolder);
    var found = new TreeMap<>(files);
    found.keySet().removeIf(path -> !path.equals(name) && !path.startsWith(name + "/"));
    return found;
  }
}

package dev.simpan.server.catalog;

import dev.simpan.core.problem.EngineSource;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.io.ProgramIo;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.server.database.PlainJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Hashes of the parts of a package that results depend on. A title or a statement is in neither,
 * and an example submission only where a search takes its answers from it.
 *
 * <p>They are stored. After a change to what they cover, add a migration that empties {@code
 * revision.checker_key}, and {@link KeyUpgrade} carries all results over.
 *
 * @param checker equal where an output is checked in the same way
 * @param explainer equal where the same inputs are made, and the same mistakes named
 * @param scoring equal where the same results give the same score. Empty where the first failure
 *     decides
 */
public record PackageKeys(String checker, String explainer, String scoring) {
  /** The files are the hashes of all in the definition's folder. */
  public static PackageKeys of(ProblemPackage definition, Map<String, String> files) {
    return new PackageKeys(
        hash(checking(definition, files)),
        hash(explaining(definition, files)),
        scoring(definition, files));
  }

  /** Equal where the same inputs are valid. It is not stored. */
  public static String ofValidation(ProblemPackage definition, Map<String, String> files) {
    var deciding =
        Stream.of(
            definition.validators().stream(),
            definition.aids().inputFormat().stream(),
            definition.engine().map(EngineSource::folder).stream());
    return hash(
        deciding.flatMap(paths -> paths).map(path -> below(path, definition, files)).toList());
  }

  static String hash(Object value) {
    return DigestUtils.sha256Hex(PlainJson.write(value));
  }

  /** What is unusual is appended, so that the usual problems keep the keys that they have. */
  private static Object checking(ProblemPackage definition, Map<String, String> files) {
    OutputCheck check = definition.checking();
    Object outputs =
        check instanceof OutputCheck.ByLines lines ? (lines.exact() ? "exact" : "lines") : "tokens";
    var unusual = new ArrayList<Object>();
    if (check instanceof OutputCheck.Custom custom) {
      outputs =
          custom.programs().stream().map(program -> below(program, definition, files)).toList();
      if (custom.convention() != Convention.ICPC) {
        unusual.add(custom.convention().word());
      }
    }
    if (definition.io() instanceof ProgramIo.Interactive dialogue) {
      unusual.add(
          List.of(below(dialogue.interactor(), definition, files), dialogue.convention().word()));
    } else if (definition.io() instanceof ProgramIo.InFiles named) {
      unusual.add(List.of(named.input(), named.output()));
    }
    if (definition.scoring().isScored()
        && (check instanceof OutputCheck.Custom || definition.isInteractive())) {
      unusual.add("scored");
    }
    return unusual.isEmpty() ? outputs : List.of(outputs, unusual);
  }

  private static String scoring(ProblemPackage definition, Map<String, String> files) {
    Scoring scoring = definition.scoring();
    return scoring.equals(Scoring.PASS_FAIL)
        ? ""
        : hash(
            List.of(
                scoring.scheme().map(Scheme::asSettings).orElse(Map.of()),
                scoring.grader().map(grader -> below(grader, definition, files)).orElse(Map.of()),
                new TreeSet<>(scoring.unjudgedSamples())));
  }

  private static Object explaining(ProblemPackage definition, Map<String, String> files) {
    var settings = new TestSettings(definition, new FaultLog());
    return List.of(
        settings.checkerArguments(TestSettings.NEW_TEST),
        definition.engine().stream()
            .map(engine -> List.of(engine.className(), below(engine.folder(), definition, files)))
            .toList(),
        definition.engine().isPresent() ? List.of() : withoutEngine(definition, settings, files));
  }

  private static List<Object> withoutEngine(
      ProblemPackage definition, TestSettings settings, Map<String, String> files) {
    SearchAids aids = definition.aids();
    var programs =
        Stream.of(
                definition.validators(),
                definition.acceptedExamples().stream().map(ExampleSubmission::path).toList(),
                aids.files())
            .flatMap(List::stream);
    return List.of(
        programs.map(program -> below(program, definition, files)).toList(),
        definition.validators().stream()
            .map(validator -> settings.validatorArguments(TestSettings.NEW_TEST, validator))
            .toList(),
        aids.generator().map(SearchAids.Generator::maxSize).orElse(0),
        aids.mistakes().stream()
            .map(known -> List.of(known.id(), known.hint().arguments()))
            .toList());
  }

  /** The file itself, or all below the folder. */
  public static Map<String, String> below(
      Path fileOrFolder, ProblemPackage definition, Map<String, String> files) {
    String name = definition.nameOf(fileOrFolder);
    var found = new TreeMap<>(files);
    found.keySet().removeIf(path -> !path.equals(name) && !path.startsWith(name + "/"));
    return found;
  }
}

package dev.simpan.core.problem.edit;

import dev.simpan.core.problem.Labels;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What an author chooses in a form, and a package keeps in its YAML files.
 *
 * @param format the path of the confirmed input format, or empty
 * @param generator the path of the generator, or empty
 * @param hints by the path of a wrong program
 */
public record PackageChoices(
    Labels labels,
    OutputRule rule,
    String format,
    String generator,
    int generatorSize,
    Map<String, Hint> hints) {
  public static final int USUAL_GENERATOR_SIZE = 100;

  /** One of the two may be empty. */
  public record Hint(String english, String korean) {
    /** A language that only borrows the other's text has none, so it follows a new one. */
    static Hint of(Message hint) {
      String english = UiLanguage.ENGLISH.say(hint);
      String korean = UiLanguage.KOREAN.say(hint);
      if (!english.equals(korean)) {
        return new Hint(english, korean);
      }
      return UiLanguage.isKorean(korean) ? new Hint("", korean) : new Hint(english, "");
    }
  }

  public static PackageChoices of(ProblemPackage definition) {
    SearchAids aids = definition.aids();
    var hints = new TreeMap<String, Hint>();
    for (SearchAids.KnownMistake mistake : aids.mistakes()) {
      hints.put(definition.nameOf(mistake.program()), Hint.of(mistake.hint()));
    }
    return new PackageChoices(
        definition.labels(),
        OutputRule.of(definition),
        aids.inputFormat().map(definition::nameOf).orElse(""),
        aids.generator().map(found -> definition.nameOf(found.program())).orElse(""),
        aids.generator().map(SearchAids.Generator::maxSize).orElse(USUAL_GENERATOR_SIZE),
        hints);
  }

  /** Rewrites only what differs from the package, so that all else stays as its author wrote it. */
  public void writeInto(ProblemPackage definition) throws IOException {
    PackageChoices before = of(definition);
    var problem = new SettingsFile(definition.folder().resolve(PackageLayout.PROBLEM_YAML));
    var simpan = new SettingsFile(definition.folder().resolve(PackageLayout.SIMPAN_YAML));
    if (!labels.equals(before.labels)) {
      problem.set("keywords", labels.tags().isEmpty() ? null : labels.tags());
      simpan.set("difficulty", labels.difficulty() == 0 ? null : labels.difficulty());
    }
    if (!rule.equals(before.rule)) {
      rule.writeInto(definition, problem, simpan);
    }
    // A key whose file is gone reads as absent, and must go too.
    if (format.isEmpty() || !format.equals(before.format)) {
      simpan.set("input_format", format.isEmpty() ? null : format);
    }
    if (generator.isEmpty()
        || !generator.equals(before.generator)
        || generatorSize != before.generatorSize) {
      simpan.set(
          "generator",
          generator.isEmpty()
              ? null
              : new TreeMap<>(Map.of("program", generator, "max_size", generatorSize)));
    }
    if (!hints.equals(before.hints) || simpan.sizeOf("mistakes") != hints.size()) {
      simpan.set("mistakes", hints.isEmpty() ? null : mistakes(definition));
    }
    problem.save();
    simpan.save();
  }

  /** A mistake keeps its id, by which reports count it. A new one takes its program's name. */
  private List<Object> mistakes(ProblemPackage definition) {
    var ids = new HashMap<String, String>();
    definition
        .aids()
        .mistakes()
        .forEach(known -> ids.put(definition.nameOf(known.program()), known.id()));
    var taken = new HashSet<>(ids.values());
    var mistakes = new ArrayList<Object>();
    hints.forEach(
        (program, hint) -> {
          String id = ids.computeIfAbsent(program, unused -> freeId(program, taken));
          var texts = new TreeMap<>(Map.of("en", hint.english(), "ko", hint.korean()));
          mistakes.add(new TreeMap<>(Map.of("id", id, "program", program, "hint", texts)));
        });
    return mistakes;
  }

  private static String freeId(String program, Set<String> taken) {
    String name = EntryNames.fileOf(program).replaceFirst("\\.[^.]*$", "");
    String stem =
        name.matches("(?!format-)[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]{0,55}") ? name : "mistake";
    String id = stem;
    for (int copy = 2; !taken.add(id); copy++) {
      id = stem + "-" + copy;
    }
    return id;
  }
}

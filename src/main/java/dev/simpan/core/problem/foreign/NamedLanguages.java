package dev.simpan.core.problem.foreign;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The languages of FPS and QingdaoU, by the names that those give them. */
final class NamedLanguages {
  private static final Map<String, String> IDS =
      Map.of(
          "c", "c", "clang", "c", "c++", "cpp", "clang++", "cpp", "java", "java", "python",
          "python", "python3", "python");

  private NamedLanguages() {}

  /** Empty for one that is not judged here. */
  static Optional<Language> of(String name) {
    return Languages.byId(IDS.getOrDefault(name.strip().toLowerCase(Locale.ROOT), ""));
  }

  /** A program in the language of this name. */
  record Code(String language, String text) {}

  /** What a learner begins with, and what the judge puts before and after a submission. */
  record Template(String language, String before, String starter, String after) {
    String around(String code) {
      return before + "\n" + code + "\n" + after;
    }

    /** Comments alone do no harm. */
    boolean wraps() {
      String wrapping = around("");
      return !of(language)
          .map(known -> Languages.definitionOf(known).syntax().code(wrapping))
          .orElse(wrapping)
          .isBlank();
    }
  }

  /**
   * Code around a submission would make right ones fail here, unless the problem is also solved by
   * whole programs.
   */
  static void addPrograms(
      ConvertedPackage target, List<Code> solutions, List<Template> templates, FaultLog log)
      throws IOException {
    var wrapping = new HashMap<String, Template>();
    templates.stream()
        .filter(Template::wraps)
        .forEach(template -> wrapping.put(template.language(), template));
    boolean wholePrograms =
        solutions.stream()
            .anyMatch(
                code -> of(code.language()).isPresent() && !wrapping.containsKey(code.language()));
    for (Template template : templates) {
      Language known = of(template.language()).orElse(null);
      String starter = template.wraps() ? template.around(template.starter()) : template.starter();
      if (known == null) {
        target.drop("template (" + template.language() + ")");
      } else if (template.wraps() && !wholePrograms) {
        target.refuse("", "import.refused-wrapping", known.name());
      } else if (!starter.isBlank()) {
        target.write(PackageLayout.starter(known), starter);
        if (template.wraps()) {
          log.warn("", Message.of("import.unwrapped", known.name()));
        }
      }
    }
    for (Code code : solutions) {
      Template template = wrapping.get(code.language());
      addSolution(
          target,
          code.language(),
          template == null || code.text().contains("main")
              ? code.text()
              : template.around(code.text()));
    }
    if (!solutions.isEmpty()
        && solutions.stream()
            .allMatch(code -> code.language().toUpperCase(Locale.ROOT).startsWith("SQL"))) {
      target.refuse("", "package.refused-unknown", "SQL");
    }
  }

  private static void addSolution(ConvertedPackage target, String language, String code)
      throws IOException {
    Optional<Language> known = of(language);
    if (known.isPresent()) {
      target.solution(
          ExpectedVerdict.ACCEPTED, known.get().defaultFileName(), target.textFile(code));
    } else {
      target.drop("solution (" + language + ")");
    }
  }

  static void addJudgingProgram(
      ConvertedPackage target, String role, Convention convention, String language, String code)
      throws IOException {
    Optional<Language> known = of(language);
    if (known.isPresent()) {
      target.judgingProgram(
          role,
          convention,
          Map.of(role + "." + known.get().extensions().get(0), target.textFile(code)));
    } else {
      target.refuse("", "import.refused-language", role, SafeText.of(language, 50));
    }
  }
}

package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads a Polygon package's titles and statements. */
record PolygonStatements(NavigableMap<String, Path> files, ConvertedPackage target) {
  /** Each with the word of its heading. */
  private static final List<Map.Entry<String, String>> SECTIONS =
      List.of(
          Map.entry("legend", ""),
          Map.entry("input", "input"),
          Map.entry("output", "output"),
          Map.entry("interaction", "interaction"),
          Map.entry("scoring", "scoring"),
          Map.entry("notes", "note"));

  private static final Pattern EXAMPLES =
      Pattern.compile("(?s)\\\\Examples?\\b.*?\\\\end\\{example}");

  void read(XmlElement problem, boolean interactive) throws IOException {
    var languages = new LinkedHashSet<String>();
    for (XmlElement name : problem.get("names").all("name")) {
      target.title(codeOf(name.attribute("language")), name.attribute("value"));
      languages.add(name.attribute("language"));
    }
    problem
        .get("statements")
        .all("statement")
        .forEach(statement -> languages.add(statement.attribute("language")));
    for (String language : languages) {
      String sections = "statement-sections/" + language + "/";
      String whole = "statements/" + language + "/";
      String place = PackageLayout.STATEMENT + "/problem." + codeOf(language);
      String examples =
          interactive
              ? dialogues(files.containsKey(sections + "example.01") ? sections : whole, language)
              : "";
      if (files.containsKey(sections + "legend.tex")) {
        target.write(place + ".tex", composed(sections, language) + examples);
      } else if (files.containsKey(whole + "problem.tex")) {
        target.write(
            place + ".tex",
            EXAMPLES.matcher(textOf(whole + "problem.tex")).replaceFirst("") + examples);
      }
      Optional.ofNullable(files.get("statements/.pdf/" + language + "/problem.pdf"))
          .ifPresent(pdf -> target.put(place + ".pdf", pdf));
      Stream.of(whole, sections).forEach(this::addPictures);
    }
  }

  private String composed(String folder, String language) {
    var latex = new StringBuilder();
    for (var section : SECTIONS) {
      String text = textOf(folder + section.getKey() + ".tex").strip();
      if (!text.isEmpty()) {
        latex.append(heading(section.getValue(), language)).append(text).append("\n\n");
      }
    }
    return latex.toString();
  }

  /**
   * An example's two sides make a dialogue where they take turns by line. Others stay in the
   * statement.
   */
  private String dialogues(String folder, String language) throws IOException {
    var latex = new StringBuilder();
    for (int number = 1; files.containsKey(folder + "example.%02d".formatted(number)); number++) {
      String heard = textOf(folder + "example.%02d".formatted(number));
      String said = textOf(folder + "example.%02d.a".formatted(number));
      Optional<String> dialogue = interleaved(heard.lines().toList(), said.lines().toList());
      if (dialogue.isPresent()) {
        target.write(
            "data/sample/%03d".formatted(number) + PackageLayout.INTERACTION, dialogue.get());
      } else {
        latex
            .append(heading("input", language))
            .append(verbatim(heard))
            .append(heading("output", language))
            .append(verbatim(said));
      }
    }
    return latex.toString();
  }

  private static Optional<String> interleaved(List<String> heard, List<String> said) {
    var dialogue = new StringBuilder();
    for (int row = 0; row < Math.max(heard.size(), said.size()); row++) {
      String left = row < heard.size() ? heard.get(row) : "";
      String right = row < said.size() ? said.get(row) : "";
      if (!left.isBlank() && !right.isBlank()) {
        return Optional.empty();
      }
      dialogue.append(
          !left.isBlank() ? "<" + left + "\n" : !right.isBlank() ? ">" + right + "\n" : "");
    }
    return Optional.of(dialogue.toString());
  }

  private static String verbatim(String text) {
    return "\\begin{verbatim}\n" + text.strip() + "\n\\end{verbatim}\n\n";
  }

  private static String heading(String word, String language) {
    UiLanguage uiLanguage = UiLanguage.of(Locale.forLanguageTag(codeOf(language)));
    return word.isEmpty()
        ? ""
        : "\\section*{" + uiLanguage.say("package.heading-" + word) + "}\n\n";
  }

  /** A tutorial's pictures lie here too, so only those that the statement names are taken. */
  private void addPictures(String folder) {
    String text =
        Stream.concat(Stream.of("problem"), SECTIONS.stream().map(Map.Entry::getKey))
            .map(part -> textOf(folder + part + ".tex"))
            .collect(Collectors.joining());
    files
        .subMap(folder, folder + Character.MAX_VALUE)
        .forEach(
            (path, file) -> {
              String name = path.substring(folder.length());
              if ((Statements.pictureType(name).isPresent() || name.endsWith(".pdf"))
                  && text.contains(FilenameUtils.getBaseName(name))) {
                target.put(PackageLayout.STATEMENT + "/" + name, file);
              }
            });
  }

  private String textOf(String name) {
    return Optional.ofNullable(files.get(name))
        .flatMap(SmallFile::read)
        .orElse("")
        .replace("\r\n", "\n");
  }

  /** Polygon names a language in English. */
  private static String codeOf(String language) {
    return Stream.of(Locale.getISOLanguages())
        .filter(
            code ->
                Locale.forLanguageTag(code)
                    .getDisplayLanguage(Locale.ENGLISH)
                    .equalsIgnoreCase(language))
        .findFirst()
        .orElse("en");
  }
}

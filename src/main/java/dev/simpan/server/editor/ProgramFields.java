package dev.simpan.server.editor;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.ProblemParts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a solution, a checker, a generator or a validator.
 *
 * @param language null for a program that is a folder, or in a language that is not judged
 */
public record ProgramFields(
    String path, boolean exists, @Nullable EditField language, List<EditField> files) {
  private static final int MAX_FILES = 8;

  static ProgramFields of(ProblemParts parts, String path) {
    List<String> found = parts.files(path);
    List<String> files = found.isEmpty() ? List.of(path) : found;
    EditField language =
        Languages.byFileName(path)
            .filter(unused -> files.equals(List.of(path)))
            .map(
                usual ->
                    EditField.of(parts, Part.Kind.LANGUAGE.of(path), usual.id(), Source.MAX_BYTES))
            .orElse(null);
    return new ProgramFields(
        path,
        !found.isEmpty(),
        language,
        files.stream()
            .limit(MAX_FILES)
            .map(file -> EditField.of(parts, Part.Kind.FILE.of(file), "", Source.MAX_BYTES))
            .toList());
  }

  /** The path for another solution, in the language of the first. It is made once it is typed. */
  static String newSolution(WorkingCopy copy, String promise) {
    Set<String> taken =
        copy.solutions().stream().map(Part::programName).collect(Collectors.toSet());
    String stem =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> (promise.equals("accepted") ? "solution" : "wrong") + number)
            .filter(name -> !taken.contains(name))
            .findFirst()
            .orElseThrow();
    Language usual =
        copy.solutions().stream()
            .findFirst()
            .map(first -> of(copy.parts(), first).language())
            .flatMap(field -> Languages.byId(field.text()))
            .orElse(Languages.java());
    return PackageLayout.SUBMISSIONS
        + "/"
        + promise
        + "/"
        + stem
        + "."
        + Languages.ownExtension(usual);
  }

  public String name() {
    return Part.programName(path);
  }

  public List<Language> languages() {
    return Languages.all();
  }

  /** The name that the code editor has for its language. */
  public String mode(EditField file) {
    Optional<Language> known =
        language == null
            ? Languages.byFileName(file.part().name())
            : Languages.byId(language.text());
    return known.map(Language::editorMode).orElse("text");
  }
}

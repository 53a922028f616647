package dev.simpan.server.editor.store;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Statement;
import dev.simpan.core.problem.edit.OutputRule;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.ProblemPolicy;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A problem as its editors have it now: what is published, with their edits on top.
 *
 * @param base the parts of what is published
 */
public record WorkingCopy(
    long problemId,
    String slug,
    ProblemPolicy policy,
    Optional<RevisionContent> published,
    ProblemParts base,
    List<PartEdit> edits,
    ProblemParts parts) {
  /** Edits to parts that a publication has changed since. */
  public List<PartEdit> conflicts() {
    return edits.stream().filter(edit -> edit.conflictsWith(base)).toList();
  }

  public boolean isEdited(Part part) {
    return !Objects.equals(base.hash(part), parts.hash(part));
  }

  /** Equal where running the problem gives the same results. */
  public String runKey() {
    Stream<String> changed =
        edits.stream()
            .filter(edit -> !edit.part().isPresentation())
            .map(edit -> edit.part().key() + edit.hash());
    return ProblemParts.hashOf(
        published.map(content -> content.gradingKey() + content.filesKey()).orElse("")
            + changed.collect(Collectors.joining("\n")));
  }

  public String title(UiLanguage uiLanguage) {
    return Stream.concat(Stream.of(uiLanguage), Stream.of(UiLanguage.values()))
        .map(language -> parts.text(Part.Kind.TITLE.of(language.code())))
        .filter(title -> !title.isBlank())
        .findFirst()
        .orElse(slug);
  }

  /** As Markdown, to start an edit from. A LaTeX statement was converted when it was imported. */
  public String statement(UiLanguage uiLanguage) {
    String name = "/problem." + uiLanguage.code();
    Stream<String> unmarked =
        uiLanguage == UiLanguage.ENGLISH ? Stream.of("/problem") : Stream.empty();
    return Stream.concat(Stream.of(name), unmarked)
        .flatMap(
            stem ->
                Stream.of("statement", "problem_statement", "derived/statement")
                    .map(folder -> Part.Kind.FILE.of(folder + stem + ".md")))
        .filter(parts::has)
        .findFirst()
        .map(parts::text)
        .orElse("");
  }

  /** Every form that the statement has in this language. One with no language is English. */
  public List<Part> statementFiles(UiLanguage uiLanguage) {
    String code = "(\\." + uiLanguage.code() + (uiLanguage == UiLanguage.ENGLISH ? ")?" : ")");
    var name =
        Pattern.compile("(problem_|derived/)?statement/problem" + code + "\\.(md|tex|pdf|html)");
    return parts.all().stream()
        .filter(part -> part.kind() == Part.Kind.FILE && name.matcher(part.name()).matches())
        .toList();
  }

  public boolean hasStatement() {
    return parts.all().stream()
        .anyMatch(
            part ->
                part.kind() == Part.Kind.FILE
                    && part.name().matches("((problem_)?statement/)?" + Statement.FILE_NAME));
  }

  public boolean isInteractive() {
    return base.text(Part.Kind.COMPARISON.only())
        .equals(PartsReader.wordOf(OutputRule.Way.INTERACTOR));
  }

  public boolean hasEngine() {
    return !parts.files(PackageLayout.ENGINE).isEmpty();
  }

  /** Whether the part, such as the format or the generator, names something that is there. */
  public boolean uses(Part.Kind pointer) {
    return parts.has(pointer.only()) && !parts.files(parts.text(pointer.only())).isEmpty();
  }

  public List<String> validators() {
    return PackageLayout.VALIDATOR_FOLDERS.stream()
        .flatMap(folder -> parts.children(folder).stream())
        .filter(path -> !path.endsWith("/" + PackageLayout.PLACEHOLDER_VALIDATOR))
        .toList();
  }

  /** The paths of its solutions, right and wrong. */
  public List<String> solutions() {
    return parts.children(PackageLayout.SUBMISSIONS).stream()
        .flatMap(folder -> parts.children(folder).stream())
        .toList();
  }

  /** The folder whose verdict a solution should get. */
  public String promiseOf(String solution) {
    Part chosen = Part.Kind.PROMISE.of(solution);
    return parts.has(chosen) ? parts.text(chosen) : solution.split("/", -1)[1];
  }
}

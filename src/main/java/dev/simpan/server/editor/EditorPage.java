package dev.simpan.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.explain.input.TestGeneration;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.edit.OutputRule;
import dev.simpan.core.problem.edit.ScoringChoice;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.parts.ScoringParts;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every tab of the editor shows, and the fields that its template asks for.
 *
 * @param item the solution or the test that is open, or empty
 */
public record EditorPage(
    WorkingCopy copy, EditorTab tab, String item, Function<EditorPanel, PanelContent> panels) {
  private static final int MAX_SAMPLES = 10;
  private static final int MAX_TEST_BYTES = 32 * 1024;
  private static final int MAX_FILES_LISTED = 200;

  private static final List<String> FORMAT_HELP =
      List.of(
          "n:1..1e5 k:1..n",
          "a[n]:-1e9..1e9",
          "x:decimal(0..1, 2)",
          "s:[a-z]{1..100}",
          "m times: u:1..n v:1..n",
          "t times:\n  n:1..9\n  a[n]:1..9",
          "q times: one of:\n  \"push\" x:1..9\n  \"pop\"",
          "until \"0 0\": a:0..9 b:0..9",
          "assert u != v and sum(n) <= 2e5",
          "assert distinct(a) and sorted(a)",
          "assert simple(u, v) and connected(u, v)",
          "assert tree(u, v)");

  /** A file that learners get. */
  public record Listed(String path, String name, String url) {}

  public String slug() {
    return copy.slug();
  }

  public List<EditorTab> tabs() {
    return List.of(EditorTab.values());
  }

  public boolean done(EditorTab other) {
    return Checklist.isDone(other, copy);
  }

  public PanelContent panel(String name) {
    return panels.apply(EditorPanel.named(name));
  }

  /** Korean first, since most teachers write in it. */
  public List<UiLanguage> uiLanguages() {
    return List.of(UiLanguage.KOREAN, UiLanguage.ENGLISH);
  }

  public List<Language> languages() {
    return Languages.all();
  }

  /** By the key of its kind. */
  public EditField field(String kind, String name) {
    return fieldOr(kind, name, "");
  }

  public EditField fieldOr(String kind, String name, String otherwise) {
    Part part = Part.parse(kind + ":" + name);
    return EditField.of(
        copy.parts(), part, otherwise, part.isOfATest() ? MAX_TEST_BYTES : Source.MAX_BYTES);
  }

  public EditField statement(UiLanguage uiLanguage) {
    return EditField.of(
        copy.parts(),
        Part.statement(uiLanguage),
        copy.statement(uiLanguage),
        ProblemParts.MAX_TEXT_BYTES);
  }

  public EditField starter(Language language) {
    return field("file", PackageLayout.starter(language));
  }

  /** With an empty one at the end, where there is none or another was asked for. */
  public List<String> samples() {
    var samples = new ArrayList<>(copy.parts().samples().stream().limit(MAX_SAMPLES).toList());
    if (samples.isEmpty() || item.equals("sample")) {
      samples.add(freeTest("sample-"));
    }
    return samples;
  }

  /** The one that is open, or else a new one. */
  public String test() {
    return copy.parts().tests().contains(item) ? item : freeTest("test-");
  }

  public List<Listed> pictures() {
    return listed(PackageLayout.STATEMENT_FOLDERS)
        .filter(file -> Statements.pictureType(file.path()).isPresent())
        .limit(MAX_FILES_LISTED)
        .toList();
  }

  public List<Listed> attachments() {
    return listed(List.of(PackageLayout.ATTACHMENTS)).limit(MAX_FILES_LISTED).toList();
  }

  public String download(EditField field) {
    return filesUrl(slug()) + "download?part=" + URLEncoder.encode(field.part().key(), UTF_8);
  }

  /** With the one that is open, even if nothing has been typed into it. */
  public List<String> solutions() {
    return Stream.concat(copy.solutions().stream(), Stream.of(solution().path()))
        .distinct()
        .toList();
  }

  public ProgramFields solution() {
    boolean named =
        item.matches(PackageLayout.SUBMISSIONS + "/[^/]+/[^/]+")
            && Part.Kind.FILE.of(item).hasSafeName();
    return program(
        named
            ? item
            : copy.solutions().stream()
                .findFirst()
                .orElseGet(() -> ProgramFields.newSolution(copy, "accepted")));
  }

  public ProgramFields program(String path) {
    return ProgramFields.of(copy.parts(), path);
  }

  public String nameOf(String program) {
    return Part.programName(program);
  }

  /** The folders that a solution may be in, with the one that it is in now. */
  public List<String> promises(String current) {
    return Stream.of(
            "accepted",
            scoring().mode() == ScoringChoice.Mode.NONE ? "accepted" : "partially_accepted",
            "wrong_answer",
            "time_limit_exceeded",
            "run_time_error",
            "rejected",
            current)
        .distinct()
        .toList();
  }

  public Message promise(String folder) {
    return Message.of(
        "edit.promise-" + PartsReader.wordOf(ExpectedVerdict.ofFolder(folder)).replace('_', '-'));
  }

  public List<String> ways() {
    return Stream.of(OutputRule.Way.values())
        .filter(way -> (way == OutputRule.Way.INTERACTOR) == copy.isInteractive())
        .map(PartsReader::wordOf)
        .toList();
  }

  /** Those that a checker has a template in. */
  public List<Language> checkerLanguages() {
    return Languages.all().stream()
        .filter(language -> Languages.ownExtension(language).equals(language.extensions().get(0)))
        .toList();
  }

  public ScoringParts scoring() {
    return new ScoringParts(copy.parts());
  }

  public List<String> scoringModes() {
    boolean packaged = new ScoringParts(copy.base()).mode() == ScoringChoice.Mode.PACKAGE;
    return Stream.of(ScoringChoice.Mode.values())
        .filter(mode -> packaged || mode != ScoringChoice.Mode.PACKAGE)
        .map(PartsReader::wordOf)
        .toList();
  }

  public List<String> groupRules() {
    return Stream.of(Aggregation.values()).map(Aggregation::word).toList();
  }

  /** Each has its meaning under its number among the messages. */
  public List<String> formatHelp() {
    return FORMAT_HELP;
  }

  public List<ProgramFields> checkers() {
    return Stream.of(PackageLayout.OUTPUT_VALIDATOR, PackageLayout.LEGACY_OUTPUT_VALIDATORS)
        .flatMap(folder -> copy.parts().children(folder).stream())
        .limit(MAX_SAMPLES)
        .map(this::program)
        .toList();
  }

  /** With the checker that reads what it writes, if there is one. */
  public List<ProgramFields> interactors() {
    return Stream.concat(
            copy.parts().children("interactor").stream().limit(MAX_SAMPLES).map(this::program),
            checkers().stream())
        .toList();
  }

  public List<ProgramFields> validators() {
    return copy.validators().stream().limit(MAX_SAMPLES).map(this::program).toList();
  }

  public @Nullable ProgramFields generator() {
    return copy.uses(Part.Kind.GENERATOR)
        ? program(copy.parts().text(Part.Kind.GENERATOR.only()))
        : null;
  }

  public boolean confirmed() {
    return copy.uses(Part.Kind.FORMAT);
  }

  public List<TestGeneration.Origin> origins() {
    return TestGeneration.Origin.of(copy.hasEngine(), copy.uses(Part.Kind.GENERATOR), confirmed());
  }

  /** Below it are the copy's pictures and attachments. */
  static String filesUrl(String slug) {
    return "/admin/problems/" + slug + "/edit/files/";
  }

  private Stream<Listed> listed(List<String> folders) {
    return folders.stream()
        .flatMap(
            folder ->
                copy.parts().files(folder).stream()
                    .map(
                        path -> {
                          String name = path.substring(path.indexOf('/') + 1);
                          return new Listed(
                              path,
                              name,
                              Statements.urlOf(
                                  filesUrl(slug()),
                                  folder.equals(PackageLayout.ATTACHMENTS) ? path : name));
                        }));
  }

  private String freeTest(String prefix) {
    Set<String> taken =
        copy.parts().all().stream()
            .filter(Part::isOfATest)
            .map(Part::name)
            .collect(Collectors.toSet());
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> prefix + number)
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElseThrow();
  }
}

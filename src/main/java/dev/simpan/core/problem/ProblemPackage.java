package dev.simpan.core.problem;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.io.ProgramIo;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that a package says about its problem, apart from the tests. Both generations of the ICPC
 * format become this one model.
 *
 * @param titles by language code
 * @param statements by language code
 * @param validators the input validators, each a file or a folder
 * @param examples in the order of their names
 */
public record ProblemPackage(
    Path folder,
    Map<String, String> titles,
    Labels labels,
    Map<String, Statement> statements,
    DeclaredLimits limits,
    OutputCheck checking,
    ProgramIo io,
    Scoring scoring,
    Optional<EngineSource> engine,
    SearchAids aids,
    List<Path> validators,
    List<ExampleSubmission> examples) {

  public ProblemPackage {
    titles = Collections.unmodifiableMap(new TreeMap<>(titles));
    statements = Collections.unmodifiableMap(new TreeMap<>(statements));
    validators = List.copyOf(validators);
    examples = List.copyOf(examples);
  }

  /**
   * Reads a package that an import has accepted. It needs no box and no {@code data} folder. What
   * an import would now refuse must still open, so faults are passed over.
   */
  public static ProblemPackage read(Path folder) {
    return read(folder, new FaultLog());
  }

  /** Reads as much as can be read, and logs every fault. */
  public static ProblemPackage read(Path folder, FaultLog log) {
    return new PackageReader(folder, log).read();
  }

  /** The title in this language, else in English, else in any. */
  public String title(UiLanguage uiLanguage) {
    return closest(titles, uiLanguage).orElse("");
  }

  /** The statement in this language, else in English, else in any. */
  public Optional<Statement> statement(UiLanguage uiLanguage) {
    return closest(statements, uiLanguage);
  }

  public boolean isInteractive() {
    return io instanceof ProgramIo.Interactive;
  }

  /** Its checkers, its interactor and its grader, without which nothing can be judged. */
  public List<Path> judgingPrograms() {
    return Stream.of(
            checking instanceof OutputCheck.Custom custom
                ? custom.programs().stream()
                : Stream.<Path>empty(),
            io instanceof ProgramIo.Interactive dialogue
                ? Stream.of(dialogue.interactor())
                : Stream.<Path>empty(),
            scoring.grader().stream())
        .flatMap(programs -> programs)
        .toList();
  }

  /** As far as their sources show. A shared header offers it to all, and so shows nothing. */
  public boolean checkerWritesPoints() {
    return judgingPrograms().stream()
        .flatMap(program -> PackageLayout.files(program).stream())
        .filter(file -> !PackageLayout.name(file).matches(".*\\.h(pp)?|run"))
        .map(file -> SmallFile.read(file).orElse(""))
        .anyMatch(source -> source.contains("score.txt") || source.contains("accept_with_score"));
  }

  /** Those, and its validators and its generator. */
  public List<Path> tools() {
    return Stream.of(
            judgingPrograms().stream(),
            validators.stream(),
            aids.generator().map(SearchAids.Generator::program).stream())
        .flatMap(programs -> programs)
        .toList();
  }

  /** The files that show its samples' dialogues, in order. */
  public List<Path> sampleDialogues() {
    Path samples =
        folder.resolve(PackageLayout.DERIVED).resolve(PackageLayout.DATA).resolve("sample");
    return PackageLayout.files(samples).stream()
        .filter(file -> PackageLayout.name(file).endsWith(PackageLayout.INTERACTION))
        .toList();
  }

  public List<ExampleSubmission> acceptedExamples() {
    return examples.stream()
        .filter(example -> example.expected() == ExpectedVerdict.ACCEPTED)
        .toList();
  }

  /** The accepted solutions, those in these languages first and in their order. */
  public List<Path> solutionsPreferring(List<String> languageIds) throws IOException {
    var byRank = new TreeMap<Integer, List<Path>>();
    for (ExampleSubmission example : acceptedExamples()) {
      int rank = languageIds.indexOf(Languages.of(example.path()).map(Language::id).orElse(""));
      byRank
          .computeIfAbsent(rank < 0 ? languageIds.size() : rank, unused -> new ArrayList<>())
          .add(example.path());
    }
    return byRank.values().stream().flatMap(List::stream).toList();
  }

  public ProblemPackage withTitles(Map<String, String> others) {
    return new ProblemPackage(
        folder,
        others,
        labels,
        statements,
        limits,
        checking,
        io,
        scoring,
        engine,
        aids,
        validators,
        examples);
  }

  /** With limits that were derived or edited, for its reference solution to run under. */
  public ProblemPackage withLimits(Limits others) {
    return new ProblemPackage(
        folder,
        titles,
        labels,
        statements,
        limits.replacedBy(others),
        checking,
        io,
        scoring,
        engine,
        aids,
        validators,
        examples);
  }

  /** The name by which the package's author knows one of its files. */
  public String nameOf(Path file) {
    return folder.relativize(file).toString();
  }

  private static <T> Optional<T> closest(Map<String, T> byLanguage, UiLanguage uiLanguage) {
    return Optional.ofNullable(byLanguage.get(uiLanguage.code()))
        .or(() -> Optional.ofNullable(byLanguage.get(UiLanguage.ENGLISH.code())))
        .or(() -> byLanguage.values().stream().findFirst());
  }
}

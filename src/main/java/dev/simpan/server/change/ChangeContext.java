package dev.simpan.server.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Verification;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.upload.ExistingTest;
import dev.simpan.core.problem.upload.NewTests;
import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.PackageKeys;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionSettings;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.parts.PartCheck;
import dev.simpan.server.parts.TestlibCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a {@link Change} works with while a worker applies it, and what it has found so far. */
public final class ChangeContext {
  private final JudgeCore core;
  private final PackageCache packages;
  private final Blobs blobs;
  private final PartCheck partCheck;
  private final TestlibCopy testlib;
  private final Optional<RevisionContent> base;
  private final List<Upload> uploads;
  private final Path folder;
  private final ProgressListener progress;
  private final Blobs.Batch newFiles = new Blobs.Batch();
  private final List<Fault> errors = new ArrayList<>();
  private final List<Fault> warnings = new ArrayList<>();
  private final List<ExampleVerdict> examples = new ArrayList<>();

  public ChangeContext(
      JudgeCore core,
      PackageCache packages,
      Blobs blobs,
      PartCheck partCheck,
      TestlibCopy testlib,
      Optional<RevisionContent> base,
      List<Upload> uploads,
      Path folder,
      ProgressListener progress) {
    this.core = core;
    this.packages = packages;
    this.blobs = blobs;
    this.partCheck = partCheck;
    this.testlib = testlib;
    this.base = base;
    this.uploads = uploads;
    this.folder = folder;
    this.progress = progress;
  }

  RevisionContent base() {
    return base.orElseThrow();
  }

  JudgeCore core() {
    return core;
  }

  Optional<Path> testlib() throws IOException {
    return testlib.file();
  }

  ProgressListener progress() {
    return progress;
  }

  public Blobs.Batch newFiles() {
    return newFiles;
  }

  public Findings findings() {
    return new Findings(errors, warnings);
  }

  public List<ExampleVerdict> examples() {
    return examples;
  }

  public boolean sound() {
    return errors.isEmpty();
  }

  public void reject(String key, Object... arguments) {
    errors.add(new Fault("", 0, Message.of(key, arguments)));
  }

  void note(Findings findings) {
    errors.addAll(findings.errors());
    warnings.addAll(findings.warnings());
  }

  Path newFolder() throws IOException {
    return Files.createTempDirectory(folder, "");
  }

  Path write(String text) throws IOException {
    return Files.write(newFolder().resolve("text"), text.getBytes(UTF_8));
  }

  /** Has the file stored with the revision, and gives its hash. */
  String keep(Path file) throws IOException {
    return newFiles.add(file);
  }

  List<UploadedFile> uploads() throws IOException {
    Path target = newFolder();
    var files = new ArrayList<UploadedFile>();
    for (Upload upload : uploads) {
      Path file = target.resolve(Integer.toString(files.size()));
      blobs.copy(upload.hash(), file);
      files.add(new UploadedFile(upload.name(), file));
    }
    return files;
  }

  Path uploadsAsFolder() throws IOException {
    Path target = newFolder();
    blobs.copyTree(uploads.stream().collect(Collectors.toMap(Upload::name, Upload::hash)), target);
    return target;
  }

  /** Checks and answers the files, as new tests beside the given ones. */
  List<RevisionTest> takeIn(List<UploadedFile> files, List<RevisionTest> beside)
      throws IOException, InterruptedException {
    var definition = packages.definition(base()).withLimits(base().settings().limits());
    return keep(core.intake().upload(definition, files, existing(beside), newFolder(), progress));
  }

  List<RevisionTest> generate(int count, long seed) throws IOException, InterruptedException {
    var definition = packages.definition(base());
    var existing = existing(base().tests());
    return keep(core.intake().generate(definition, count, seed, existing, newFolder(), progress));
  }

  Optional<RevisionContent> check(PartChange change) throws IOException, InterruptedException {
    PartCheck.Checked checked =
        partCheck.run(
            core, base, parts -> change.edit(parts, uploads), newFolder(), newFiles, progress);
    note(checked.findings());
    checked.examples().stream().map(ExampleVerdict::of).forEach(examples::add);
    return checked.content();
  }

  boolean hasStatement(UiLanguage uiLanguage) throws IOException {
    return packages.definition(base()).statements().containsKey(uiLanguage.code());
  }

  Optional<RevisionContent> adopt(Verification verification) throws IOException {
    verification.examples().stream().map(ExampleVerdict::of).forEach(examples::add);
    return adopt(verification.problem(), verification.findings());
  }

  /** A loaded package as content. */
  Optional<RevisionContent> adopt(Optional<Problem> loaded, Findings findings) throws IOException {
    note(findings);
    if (loaded.isEmpty()) {
      return Optional.empty();
    }
    ProblemPackage definition = loaded.get().definition();
    var settings =
        new RevisionSettings(
            new Title(definition.title(UiLanguage.ENGLISH), definition.title(UiLanguage.KOREAN)),
            loaded.get().limits(),
            definition.labels());
    Map<String, String> files = newFiles.addTree(definition.folder());
    return Optional.of(
        new RevisionContent(
            settings, files, PackageKeys.of(definition, files), keep(loaded.get().tests())));
  }

  private List<RevisionTest> keep(NewTests taken) throws IOException {
    note(taken.findings());
    return keep(taken.tests());
  }

  private List<RevisionTest> keep(List<TestCase> tests) throws IOException {
    var stored = new ArrayList<RevisionTest>();
    for (TestCase test : tests) {
      stored.add(
          new RevisionTest(
              SafeText.of(test.name()),
              test.sample(),
              keep(test.input()),
              keep(test.answer()),
              test.checkerArguments()));
    }
    return stored;
  }

  private static List<ExistingTest> existing(List<RevisionTest> tests) {
    return tests.stream().map(test -> new ExistingTest(test.name(), test.input())).toList();
  }
}

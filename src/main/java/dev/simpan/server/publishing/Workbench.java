package dev.simpan.server.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.judge.Referee;
import dev.simpan.core.judge.Verification;
import dev.simpan.core.problem.Fault;
import dev.simpan.core.problem.Findings;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.Progress;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.upload.ExistingTest;
import dev.simpan.core.problem.upload.NewTests;
import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.Profile;
import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.database.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a {@link Change} works with while a worker applies it, and what it has found so far. */
public final class Workbench {
  private final Referee referee;
  private final PackageCache packages;
  private final Blobs blobs;
  private final Optional<Content> base;
  private final List<Upload> uploads;
  private final Path folder;
  private final Progress progress;
  private final Blobs.Batch newFiles = new Blobs.Batch();
  private final List<Fault> errors = new ArrayList<>();
  private final List<Fault> warnings = new ArrayList<>();
  private final List<ExampleVerdict> examples = new ArrayList<>();

  Workbench(
      Referee referee,
      PackageCache packages,
      Blobs blobs,
      Optional<Content> base,
      List<Upload> uploads,
      Path folder,
      Progress progress) {
    this.referee = referee;
    this.packages = packages;
    this.blobs = blobs;
    this.base = base;
    this.uploads = uploads;
    this.folder = folder;
    this.progress = progress;
  }

  Content base() {
    return base.orElseThrow();
  }

  Referee referee() {
    return referee;
  }

  Progress progress() {
    return progress;
  }

  Blobs.Batch newFiles() {
    return newFiles;
  }

  Findings findings() {
    return new Findings(errors, warnings);
  }

  List<ExampleVerdict> examples() {
    return examples;
  }

  boolean sound() {
    return errors.isEmpty();
  }

  void reject(String key, Object... arguments) {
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
  List<StoredTest> takeIn(List<UploadedFile> files, List<StoredTest> beside)
      throws IOException, InterruptedException {
    var definition = packages.definition(base()).withLimits(base().profile().limits());
    return keep(
        referee.intake().upload(definition, files, existing(beside), newFolder(), progress));
  }

  List<StoredTest> generate(int count, long seed) throws IOException, InterruptedException {
    var definition = packages.definition(base());
    var existing = existing(base().tests());
    return keep(
        referee.intake().generate(definition, count, seed, existing, newFolder(), progress));
  }

  Optional<Content> adopt(Verification verification) throws IOException {
    verification.examples().stream().map(ExampleVerdict::of).forEach(examples::add);
    return adopt(verification.problem(), verification.findings());
  }

  /** A loaded package as content. Whether it is shown and explained stays as the admin set it. */
  Optional<Content> adopt(Optional<Problem> loaded, Findings findings) throws IOException {
    note(findings);
    if (loaded.isEmpty()) {
      return Optional.empty();
    }
    ProblemPackage definition = loaded.get().definition();
    var profile =
        new Profile(
            new Title(definition.title(Tongue.ENGLISH), definition.title(Tongue.KOREAN)),
            loaded.get().limits(),
            base.map(content -> content.profile().visible()).orElse(true),
            base.map(content -> content.profile().explained()).orElse(true));
    return Optional.of(
        new Content(profile, newFiles.addTree(definition.folder()), keep(loaded.get().tests())));
  }

  private List<StoredTest> keep(NewTests taken) throws IOException {
    note(taken.findings());
    return keep(taken.tests());
  }

  private List<StoredTest> keep(List<TestCase> tests) throws IOException {
    var stored = new ArrayList<StoredTest>();
    for (TestCase test : tests) {
      stored.add(
          new StoredTest(
              SafeText.of(test.name()),
              test.sample(),
              keep(test.input()),
              keep(test.answer()),
              test.checkerArguments()));
    }
    return stored;
  }

  private static List<ExistingTest> existing(List<StoredTest> tests) {
    return tests.stream().map(test -> new ExistingTest(test.name(), test.input())).toList();
  }
}

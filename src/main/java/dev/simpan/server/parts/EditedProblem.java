package dev.simpan.server.parts;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.edit.DraftTest;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.reference.AuthoredFormat;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.PackageKeys;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionSettings;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.PlainJson;
import dev.simpan.server.parts.Part.Kind;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** A problem's parts on a worker's disk, ready to be checked and run. It logs every fault. */
public final class EditedProblem {
  private final JudgeCore core;
  private final Blobs blobs;
  private final ProblemParts parts;
  private final Path folder;
  private final FaultLog log;
  private final PartAssembly.Assembled assembled;
  private final Map<String, RevisionTest> storedTests = new HashMap<>();
  private final boolean sameRules;

  /** Makes them, for whoever has no business with blobs. */
  @Singleton
  public static class Layout {
    private final PackageCache packages;
    private final TestlibCopy testlib;
    private final Blobs blobs;

    Layout(PackageCache packages, Blobs blobs, TestlibCopy testlib) {
      this.testlib = testlib;
      this.packages = packages;
      this.blobs = blobs;
    }

    /** Only the package, for a node that shows it and runs nothing. */
    public ProblemPackage definition(ProblemParts parts, Path emptyFolder) throws IOException {
      return new PartAssembly(parts, emptyFolder, new FaultLog())
          .assemble(LimitField.USUAL)
          .definition();
    }

    /** The base is what the parts were edited from. All is written below the empty folder. */
    public EditedProblem of(
        JudgeCore core,
        Optional<RevisionContent> base,
        ProblemParts parts,
        Path folder,
        FaultLog log)
        throws IOException {
      String rules =
          base.isEmpty()
              ? ""
              : PackageKeys.ofValidation(packages.definition(base.get()), base.get().files());
      var edited = new EditedProblem(core, blobs, base, rules, parts, folder, log);
      Testlib.supply(edited.definition().folder(), edited.definition().tools(), testlib.file());
      return edited;
    }
  }

  private EditedProblem(
      JudgeCore core,
      Blobs blobs,
      Optional<RevisionContent> base,
      String oldRules,
      ProblemParts parts,
      Path folder,
      FaultLog log)
      throws IOException {
    this.core = core;
    this.blobs = blobs;
    this.parts = parts;
    this.folder = folder;
    this.log = log;
    Path files = Files.createDirectory(folder.resolve("definition"));
    this.assembled =
        new PartAssembly(parts, files, log)
            .assemble(base.map(old -> old.settings().limits()).orElse(LimitField.USUAL));
    this.sameRules =
        oldRules.equals(
            PackageKeys.ofValidation(assembled.definition(), new Blobs.Batch().addTree(files)));
    base.ifPresent(old -> old.tests().forEach(test -> storedTests.put(test.name(), test)));
  }

  public ProblemPackage definition() {
    return assembled.definition();
  }

  public RevisionSettings settings() {
    return assembled.settings();
  }

  public Problem withoutTests() {
    return new Problem(definition(), settings().limits(), List.of());
  }

  /** With all its tests that are sound. Empty if outputs cannot be compared. */
  public Optional<Problem> problem(ProgressListener progress)
      throws IOException, InterruptedException {
    if (!core.draftCheck().canCompare(definition(), log)) {
      return Optional.empty();
    }
    Map<String, TestCase> checked = checkedTests(progress);
    var tests = new ArrayList<TestCase>();
    for (RevisionTest test : tests(checked, unused -> "")) {
      TestCase fresh = checked.get(test.name());
      tests.add(
          fresh != null
              ? fresh
              : new TestCase(
                  test.name(),
                  test.sample(),
                  blobs.file(test.input()),
                  blobs.file(test.answer()),
                  test.checkerArguments()));
    }
    return Optional.of(withoutTests().withTests(tests));
  }

  /** As a revision would hold it. Only what may have changed is fetched and run. */
  public Optional<RevisionContent> content(Blobs.Batch newFiles, ProgressListener progress)
      throws IOException, InterruptedException {
    if (!core.draftCheck().canCompare(definition(), log)) {
      return Optional.empty();
    }
    List<RevisionTest> tests = tests(checkedTests(progress), newFiles::add);
    if (parts.tests().isEmpty()) {
      log.error("", Message.of("revision.no-tests-left"));
    }
    Map<String, String> files = newFiles.addTree(definition().folder());
    return Optional.of(
        new RevisionContent(settings(), files, PackageKeys.of(definition(), files), tests));
  }

  /** The file of each test's input, as it was typed or stored. */
  public List<Path> inputs() throws IOException {
    var inputs = new ArrayList<Path>();
    for (String test : parts.tests()) {
      inputs.add(input(test));
    }
    return inputs;
  }

  private Map<String, TestCase> checkedTests(ProgressListener progress)
      throws IOException, InterruptedException {
    List<String> usualFlags = usualFlags();
    var doubtful = new ArrayList<DraftTest>();
    for (String test : parts.tests()) {
      if (!isSettled(test)) {
        String answer = answerOf(test);
        doubtful.add(
            new DraftTest(
                test,
                parts.isSample(test),
                input(test),
                answer == null ? null : blobs.file(answer),
                flags(test, usualFlags),
                isStored(test)));
      }
    }
    if (doubtful.isEmpty()) {
      // The format is otherwise read along with the tests, and its faults count without them too.
      AuthoredFormat.of(definition(), log);
      return Map.of();
    }
    return core.draftCheck().tests(definition(), doubtful, folder, log, progress).stream()
        .collect(Collectors.toMap(TestCase::name, test -> test));
  }

  private List<RevisionTest> tests(Map<String, TestCase> checked, IOFunction<Path, String> hash)
      throws IOException {
    List<String> usualFlags = usualFlags();
    var tests = new ArrayList<RevisionTest>();
    for (String name : parts.tests()) {
      TestCase fresh = checked.get(name);
      if (fresh != null) {
        tests.add(
            new RevisionTest(
                name,
                fresh.sample(),
                hash.apply(fresh.input()),
                hash.apply(fresh.answer()),
                fresh.checkerArguments()));
      } else if (isSettled(name)) {
        RevisionTest old = requireNonNull(storedTests.get(name));
        tests.add(
            new RevisionTest(
                name, parts.isSample(name), old.input(), old.answer(), flags(name, usualFlags)));
      }
    }
    return tests;
  }

  private boolean isSettled(String test) {
    return sameRules && isStored(test) && answerOf(test) != null;
  }

  private boolean isStored(String test) {
    RevisionTest old = storedTests.get(test);
    String answer = answerOf(test);
    return old != null
        && old.input().equals(parts.hash(Kind.INPUT.of(test)))
        && (answer == null || answer.equals(old.answer()));
  }

  /** Null also where the input has changed under an answer that can be worked out again. */
  private @Nullable String answerOf(String test) {
    RevisionTest old = storedTests.get(test);
    String answer = parts.hash(Kind.ANSWER.of(test));
    boolean outdated =
        old != null
            && old.answer().equals(answer)
            && !old.input().equals(parts.hash(Kind.INPUT.of(test)));
    return outdated
            && (definition().engine().isPresent() || !definition().acceptedExamples().isEmpty())
        ? null
        : answer;
  }

  private Path input(String test) throws IOException {
    String hash = parts.hash(Kind.INPUT.of(test));
    return hash == null ? Files.createTempFile(folder, "", "") : blobs.file(hash);
  }

  private List<String> usualFlags() {
    return new TestSettings(definition(), new FaultLog()).checkerArguments(TestSettings.NEW_TEST);
  }

  private List<String> flags(String test, List<String> usual) {
    Part own = Kind.FLAGS.of(test);
    return assembled.newRule() || !parts.has(own)
        ? usual
        : List.of(PlainJson.read(parts.text(own), String[].class));
  }
}

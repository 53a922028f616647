package dev.simpan.server.parts;

import dev.simpan.core.judge.ExampleResult;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Verification;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.PackageKeys;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Blobs;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Turns edited parts into a revision's content, and tries what has changed. */
@Singleton
public class PartCheck {
  private final PartsReader reader;
  private final EditedProblem.Layout layout;
  private final PackageCache packages;

  PartCheck(PartsReader reader, EditedProblem.Layout layout, PackageCache packages) {
    this.reader = reader;
    this.layout = layout;
    this.packages = packages;
  }

  /** The content is of no use after an error. */
  public record Checked(
      Optional<RevisionContent> content, Findings findings, List<ExampleResult> examples) {}

  public Checked run(
      JudgeCore core,
      Optional<RevisionContent> base,
      UnaryOperator<ProblemParts> edit,
      Path folder,
      Blobs.Batch newFiles,
      ProgressListener progress)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    ProblemParts before = reader.of(base);
    ProblemParts after = edit.apply(before);
    EditedProblem edited = layout.of(core, base, after, folder, log);
    if (base.isEmpty()
        || before.editsTo(after).stream().anyMatch(change -> change.part().isPresentation())) {
      core.loader().checkStatements(edited.definition(), log);
    }
    Optional<RevisionContent> content = edited.content(newFiles, progress);
    List<ExampleSubmission> untried =
        content.isPresent() && log.sound()
            ? untried(edited.definition(), content.get(), base)
            : List.of();
    if (untried.isEmpty()) {
      return new Checked(content, log.findings(), List.of());
    }
    var tests = new ArrayList<TestCase>();
    for (RevisionTest test : content.orElseThrow().tests()) {
      tests.add(packages.testCase(test, newFiles));
    }
    Verification tried =
        core.verifier().checkExamples(edited.withoutTests().withTests(tests), untried, progress);
    log.addAll(tried.findings());
    return new Checked(content, log.findings(), tried.examples());
  }

  /** The preview holds the accepted solutions that are left against new tests and limits. */
  private static List<ExampleSubmission> untried(
      ProblemPackage definition, RevisionContent content, Optional<RevisionContent> base) {
    boolean sameChecker =
        base.filter(old -> old.keys().checker().equals(content.keys().checker())).isPresent();
    Map<String, String> oldFiles = base.map(RevisionContent::files).orElse(Map.of());
    return definition.examples().stream()
        .filter(
            example ->
                !sameChecker
                    || !PackageKeys.below(example.path(), definition, oldFiles)
                        .equals(PackageKeys.below(example.path(), definition, content.files())))
        .toList();
  }
}

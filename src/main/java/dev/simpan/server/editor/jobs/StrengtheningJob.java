package dev.simpan.server.editor.jobs;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.SearchOrder;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Sql;
import dev.simpan.server.editor.store.HeldBlobs;
import dev.simpan.server.stored.StoredExplanation;
import dev.simpan.server.stored.StoredMessage;
import dev.simpan.server.submission.Submission;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for inputs that catch the wrong programs which the working copy's tests let through. */
@Singleton
class StrengtheningJob {
  private static final Duration EFFORT = Duration.ofSeconds(15);
  private static final Duration OFFERS_KEPT = Duration.ofDays(7);
  private static final int MAX_SUBMISSIONS = 20;
  private static final int SHOWN_BYTES = 400;
  private static final SecureRandom SEEDS = new SecureRandom();

  private final Blobs blobs;
  private final HeldBlobs held;
  private final Sql sql;

  StrengtheningJob(Blobs blobs, HeldBlobs held, Sql sql) {
    this.blobs = blobs;
    this.held = held;
    this.sql = sql;
  }

  /** The inputs are known to have caught it, perhaps under other rules. */
  private record Wrong(
      String name,
      long submission,
      Optional<Source> source,
      Verdict expected,
      List<String> known) {}

  void run(JobRun<StoredOffers> job, JobRun.Material material)
      throws ProblemException, IOException, InterruptedException {
    Problem problem =
        material.edited().problem(job).orElseThrow(() -> new ProblemException("edit.mend-first"));
    var wrongs = new ArrayList<>(listed(problem.definition()));
    wrongs.addAll(wronglyAccepted(material.copy().problemId()));
    var explainer = new Explainer(material.core());
    var offered = new ArrayList<String>();
    var suspects = new ArrayList<StoredOffers.Searched>();
    for (Wrong wrong : wrongs) {
      job.announce(Message.of("edit.strengthening", wrong.name()), suspects.size(), wrongs.size());
      Message outcome = uncatchable(wrong, problem, material.core()).orElse(null);
      Counterexample found = null;
      if (outcome == null) {
        List<String> first = Stream.concat(offered.stream(), wrong.known().stream()).toList();
        Explanation search =
            explainer.explain(
                problem,
                new SearchOrder(
                    wrong.source().orElseThrow(),
                    wrong.expected(),
                    EFFORT,
                    SEEDS.nextLong(),
                    first,
                    ""));
        found = search.counterexample();
        outcome =
            found != null
                ? Message.of("edit.offer-found", found.verdict())
                : search.status() == Explanation.Status.OFF
                    ? Message.of("edit.offer-impossible")
                    : Message.of("edit.offer-none", search.inputsTried());
      }
      String input = found == null ? "" : found.input();
      if (found != null) {
        offered.add(input);
      }
      suspects.add(
          new StoredOffers.Searched(
              wrong.name(),
              wrong.submission(),
              StoredMessage.of(outcome),
              found == null ? null : hold(input),
              SafeText.of(input, SHOWN_BYTES)));
      job.show(new StoredOffers(suspects));
    }
    job.finish(new StoredOffers(suspects));
  }

  /** Why no search is made for it. */
  private static Optional<Message> uncatchable(Wrong wrong, Problem problem, JudgeCore core)
      throws InterruptedException {
    if (wrong.source().isEmpty()) {
      return Optional.of(Message.of("edit.offer-skipped"));
    }
    Judgement judgement =
        core.judge().judge(problem, wrong.source().get(), Priority.BACKGROUND, result -> {});
    if (judgement.strictVerdict() == Verdict.AC) {
      return Optional.empty();
    }
    return Optional.of(
        judgement
            .failedTest()
            .map(failed -> Message.of("edit.offer-caught", failed.test(), failed.verdict()))
            .orElse(Message.of("edit.offer-broken")));
  }

  private static List<Wrong> listed(ProblemPackage definition) throws IOException {
    var wrongs = new ArrayList<Wrong>();
    for (ExampleSubmission example : definition.examples()) {
      if (example.expected() != ExpectedVerdict.ACCEPTED
          && example.expected() != ExpectedVerdict.NONE) {
        Path file = example.path();
        String name = PackageLayout.name(file);
        Language language =
            Files.isRegularFile(file) && Files.size(file) <= Source.MAX_BYTES
                ? Languages.of(file).orElse(null)
                : null;
        Optional<Source> source =
            language == null
                ? Optional.empty()
                : Optional.of(new Source(name, language, Files.readAllBytes(file)));
        Verdict expected =
            switch (example.expected()) {
              case TIME_LIMIT_EXCEEDED, BRUTE_FORCE -> Verdict.TLE;
              default -> Verdict.AC;
            };
        wrongs.add(new Wrong(name, 0, source, expected, List.of()));
      }
    }
    return wrongs;
  }

  @Transactional
  List<Wrong> wronglyAccepted(long problemId) {
    return sql.list(
        """
        select distinct on (s.id) s.id, e.id from submission s join explanation e on e.submission_id = s.id
        where s.problem_id = ? and s.strict_verdict = 'AC' and e.verdict = 'AC' and e.status in ('FOUND', 'TOO_LARGE')
        order by s.id desc, e.id desc limit ?
        """,
        row ->
            new Wrong(
                "#" + row.getLong(1),
                row.getLong(1),
                Optional.of(Submission.get(row.getLong(1)).asSource()),
                Verdict.AC,
                counterexample(row.getLong(2))),
        problemId,
        MAX_SUBMISSIONS);
  }

  private List<String> counterexample(long explanationId) {
    return sql.list(
        "select details from explanation where id = ? and status = 'FOUND'",
        row ->
            requireNonNull(StoredExplanation.FORMAT.read(row.getString(1)).counterexample())
                .input(),
        explanationId);
  }

  @Transactional
  String hold(String input) {
    String hash = blobs.store(input);
    held.hold(List.of(hash), OFFERS_KEPT);
    return hash;
  }
}

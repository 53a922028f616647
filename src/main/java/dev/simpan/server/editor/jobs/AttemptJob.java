package dev.simpan.server.editor.jobs;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import dev.simpan.server.explanation.SearchPolicy;
import dev.simpan.server.stored.StoredExplanation;
import dev.simpan.server.stored.StoredJudgement;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;

/** Judges and explains a program as a learner's would be, and makes no submission of it. */
@Singleton
public class AttemptJob {
  public static final String CODE = "code";
  public static final String LANGUAGE = "language";

  private static final int MAX_COUNTEREXAMPLE_BYTES = 64 * 1024;

  private final SearchPolicy policy;

  AttemptJob(SearchPolicy policy) {
    this.policy = policy;
  }

  void run(JobRun<StoredAttempt> job, JobRun.Material material)
      throws ProblemException, IOException, InterruptedException {
    Problem problem =
        material
            .edited()
            .problem(job)
            .filter(found -> !found.tests().isEmpty())
            .orElseThrow(() -> new ProblemException("edit.mend-first"));
    var source = Source.of(Languages.byId(job.asked(LANGUAGE)).orElseThrow(), job.asked(CODE));
    Judgement judgement =
        material
            .core()
            .judge()
            .judge(
                problem,
                source,
                Priority.BACKGROUND,
                result ->
                    job.report(
                        Message.of("edit.judging"), result.number(), problem.tests().size()));
    var judged = StoredJudgement.of(judgement);
    Duration effort = policy.effortFor(judgement.strictVerdict());
    StoredExplanation why = null;
    if (Explainer.explains(judgement.strictVerdict())
        && material.copy().policy().explanations()
        && !effort.isZero()) {
      job.show(new StoredAttempt(judged, null));
      job.announce(Message.of("explain.searching"), 0, 0);
      Explanation found =
          new Explainer(material.core()).explain(problem, source, judgement, effort);
      boolean tooLong =
          found.counterexample() != null
              && found.counterexample().input().length()
                      + found.counterexample().expected().length()
                  > MAX_COUNTEREXAMPLE_BYTES;
      why = StoredExplanation.of(tooLong ? found.abridged(MAX_COUNTEREXAMPLE_BYTES) : found);
    }
    job.finish(new StoredAttempt(judged, why));
  }
}

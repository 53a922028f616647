package dev.simpan.server.explanation;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.SearchOrder;
import dev.simpan.core.explain.input.InputPools;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.security.SecureRandom;
import org.jboss.logging.Logger;

/** The task that looks for a small input which a submission fails. */
record SearchTask(
    TaskType type, SearchStore searches, SearchPolicy policy, InputPools pools, IdleCheck idle)
    implements Task {
  static final TaskType WRONG = new TaskType("explain", Lane.EXPLANATIONS, 0);

  /** A find shows that the tests are too weak. */
  static final TaskType ACCEPTED = new TaskType("search-accepted", Lane.SURVEYS, 0);

  private static final int MOST_ROUNDS = 2;
  private static final Logger LOG = Logger.getLogger(SearchTask.class);
  private static final SecureRandom SEEDS = new SecureRandom();

  @Override
  public Next run(long id, JudgeCore core) throws IOException, InterruptedException {
    if (type.equals(ACCEPTED) && !idle.awaitBriefly()) {
      return Next.AGAIN;
    }
    SearchStore.Job job = searches.begin(id).orElse(null);
    if (job == null) {
      return Next.DONE;
    }
    Problem problem = policy.searched(job.content());
    try {
      searches.finish(id, search(new Explainer(core, pools), problem, job));
    } catch (ProblemException e) {
      LOG.warn("A search for a failing input has failed: " + e.getMessage());
      searches.fail(id);
    }
    return Next.DONE;
  }

  /** On a busy host the effort buys few inputs, and an accepted program then gets some more. */
  private Explanation search(Explainer explainer, Problem problem, SearchStore.Job job)
      throws ProblemException, IOException, InterruptedException {
    int tried = 0;
    for (int round = 1; round <= MOST_ROUNDS; round++) {
      var order =
          new SearchOrder(
              job.source(),
              job.verdict(),
              job.effort().multipliedBy(round),
              SEEDS.nextLong(),
              job.caughtOthers(),
              job.failedTest());
      Explanation found = explainer.explain(problem, order);
      if (!type.equals(ACCEPTED)
          || found.status() != Explanation.Status.NONE
          || found.inputsTried() >= SearchPolicy.ENOUGH_INPUTS) {
        return found;
      }
      tried = Math.max(tried, found.inputsTried());
    }
    return new Explanation(Explanation.Status.NONE, tried, null);
  }

  @Override
  public void giveUp(long id) {
    searches.fail(id);
  }

  /** One bean for each type. */
  @Singleton
  static final class Beans {
    @Produces
    @Singleton
    InputPools pools() {
      return new InputPools();
    }

    @Produces
    Task wrong(SearchStore searches, SearchPolicy policy, InputPools pools, IdleCheck idle) {
      return new SearchTask(WRONG, searches, policy, pools, idle);
    }

    @Produces
    Task accepted(SearchStore searches, SearchPolicy policy, InputPools pools, IdleCheck idle) {
      return new SearchTask(ACCEPTED, searches, policy, pools, idle);
    }
  }
}

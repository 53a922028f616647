package dev.simpan.server.explanation;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.judge.Referee;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.text.Message;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import java.io.IOException;

/** The task that works out one kind of study. */
record Studying(TaskType type, Studies studies, Method method) implements Task {
  /** Gives a result that Jackson can store. */
  @FunctionalInterface
  interface Method {
    Object apply(Explainer explainer, Studies.Material material)
        throws ProblemException, IOException, InterruptedException;
  }

  @Override
  public Next run(long id, Referee referee) throws IOException, InterruptedException {
    Studies.Material material = studies.begin(id).orElse(null);
    if (material != null) {
      try {
        studies.finish(id, method.apply(new Explainer(referee), material));
      } catch (ProblemException e) {
        studies.fail(id, e.reason());
      }
    }
    return Next.DONE;
  }

  @Override
  public void giveUp(long id) {
    studies.fail(id, Message.of("mistakes.given-up"));
  }
}

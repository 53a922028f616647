package dev.simpan.server.analysis;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import java.io.IOException;

/** The task that works out one kind of analysis. */
record AnalysisTask<T>(AnalysisKind<T> kind, AnalysisStore analyses, Method<T> method)
    implements Task {
  @FunctionalInterface
  interface Method<T> {
    T apply(JudgeCore core, AnalysisStore.Material material)
        throws ProblemException, IOException, InterruptedException;
  }

  @Override
  public TaskType type() {
    return kind.task();
  }

  @Override
  public Next run(long id, JudgeCore core) throws IOException, InterruptedException {
    AnalysisStore.Material material = analyses.begin(id).orElse(null);
    if (material != null) {
      try {
        analyses.finish(id, kind, method.apply(core, material));
      } catch (ProblemException e) {
        analyses.fail(id, e.reason());
      }
    }
    return Next.DONE;
  }

  @Override
  public void giveUp(long id) {
    analyses.fail(id, Message.of("mistakes.given-up"));
  }
}

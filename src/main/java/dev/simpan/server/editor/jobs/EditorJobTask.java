package dev.simpan.server.editor.jobs;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.Home;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.EditedProblem;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.web.Refusal;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;

/** The task that lays a working copy out, and runs one kind of job on it. */
record EditorJobTask<R>(JobKind<R> kind, Beans beans, Work<R> work) implements Task {
  /** It ends with {@link JobRun#finish}. */
  @FunctionalInterface
  interface Work<R> {
    void run(JobRun<R> job, JobRun.Material material)
        throws ProblemException, IOException, InterruptedException;
  }

  @Override
  public TaskType type() {
    return kind.task();
  }

  @Override
  public Next run(long id, JudgeCore core) throws IOException, InterruptedException {
    EditorJobs.Order order = beans.jobs.begin(id).orElse(null);
    if (order == null) {
      return Next.DONE;
    }
    try (var scratch = beans.home.newScratch()) {
      WorkingCopy copy = beans.copies.of(order.slug());
      var log = new FaultLog();
      EditedProblem edited =
          beans.layout.of(core, copy.published(), copy.parts(), scratch.path(), log);
      work.run(
          new JobRun<>(id, kind, order.request(), beans.jobs),
          new JobRun.Material(core, copy, edited, log, scratch.path()));
    } catch (ProblemException e) {
      beans.jobs.fail(id, e.reason());
    } catch (Refusal e) {
      beans.jobs.fail(id, e.reason());
    } catch (JobRun.Superseded e) {
      // Nobody waits for it any more.
    }
    return Next.DONE;
  }

  @Override
  public void giveUp(long id) {
    beans.jobs.fail(id, Message.of("revision.given-up"));
  }

  /** One bean for each kind. */
  @Singleton
  static final class Beans {
    private final EditorJobs jobs;
    private final WorkingCopies copies;
    private final EditedProblem.Layout layout;
    private final Home home;

    Beans(EditorJobs jobs, WorkingCopies copies, EditedProblem.Layout layout, Home home) {
      this.jobs = jobs;
      this.copies = copies;
      this.layout = layout;
      this.home = home;
    }

    @Produces
    Task trial() {
      return new EditorJobTask<>(JobKind.TRIAL, this, TrialJob::run);
    }

    @Produces
    Task generation(GenerationJob generation) {
      return new EditorJobTask<>(JobKind.GENERATION, this, generation::run);
    }

    @Produces
    Task strengthening(StrengtheningJob strengthening) {
      return new EditorJobTask<>(JobKind.STRENGTHENING, this, strengthening::run);
    }

    @Produces
    Task output() {
      return new EditorJobTask<>(JobKind.OUTPUT, this, OutputJob::run);
    }

    @Produces
    Task attempt(AttemptJob attempt) {
      return new EditorJobTask<>(JobKind.ATTEMPT, this, attempt::run);
    }
  }
}

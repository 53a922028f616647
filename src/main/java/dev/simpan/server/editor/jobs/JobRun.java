package dev.simpan.server.editor.jobs;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.text.Message;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.EditedProblem;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.queue.ProgressThrottle;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a job works with on its worker. Reporting ends it, by an exception, once it is not wanted.
 */
final class JobRun<R> implements ProgressListener {
  /** Another job has taken this one's place. */
  static final class Superseded extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** The working copy as it was when the job began, and a folder that lasts as long as the job. */
  record Material(
      JudgeCore core, WorkingCopy copy, EditedProblem edited, FaultLog log, Path folder) {}

  private final long id;
  private final JobKind<R> kind;
  private final Map<String, String> request;
  private final EditorJobs jobs;
  private final ProgressThrottle throttle = new ProgressThrottle();

  JobRun(long id, JobKind<R> kind, Map<String, String> request, EditorJobs jobs) {
    this.id = id;
    this.kind = kind;
    this.request = request;
    this.jobs = jobs;
  }

  String asked(String field) {
    return request.getOrDefault(field, "");
  }

  @Override
  public void report(Message stage, int done, int total) {
    if (throttle.due()) {
      announce(stage, done, total);
    }
  }

  /** Is never skipped, so it suits a long step. */
  void announce(Message stage, int done, int total) {
    require(jobs.report(id, new Draft.Stage(stage, done, total)));
  }

  void show(R partial) {
    require(jobs.keep(id, kind, partial, /* finished= */ false));
  }

  void finish(R result) {
    require(jobs.keep(id, kind, result, /* finished= */ true));
  }

  private static void require(boolean wanted) {
    if (!wanted) {
      throw new Superseded();
    }
  }
}

package dev.simpan.server.submission;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.ProgressThrottle;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;

/** The task that takes a waiting submission to its verdict. */
record JudgeTask(TaskType type, VerdictStore verdictStore, RevisionJudge revisionJudge)
    implements Task {
  static final TaskType FIRST = new TaskType("judge", Lane.SUBMISSIONS, 0);

  /** After other tests were published. It keeps the results that still hold. */
  static final TaskType FOLLOW = new TaskType("follow", Lane.UPKEEP, 20);

  /** At an admin's wish. It runs every test again. */
  static final TaskType REJUDGE = new TaskType("rejudge", Lane.UPKEEP, 20);

  @Override
  public Next run(long id, JudgeCore core) throws IOException, InterruptedException {
    VerdictStore.Attempt attempt = verdictStore.begin(id, type.equals(REJUDGE)).orElse(null);
    if (attempt == null) {
      return Next.DONE;
    }
    PublishedProblem judged = attempt.problem();
    Judgement judgement = judge(attempt, core);
    VerdictStore.Finish finish = verdictStore.finish(attempt, judged, judgement);
    while (finish instanceof VerdictStore.Finish.Outdated outdated) {
      var before = new JudgedRevision(judgement, judged.content());
      judged = outdated.newer();
      judgement = revisionJudge.regrade(core, attempt.source(), before, judged.content());
      finish = verdictStore.finish(attempt, judged, judgement);
    }
    return finish instanceof VerdictStore.Finish.Overtaken ? Next.LATER : Next.DONE;
  }

  @Override
  public void requeued(long id) {
    verdictStore.requeued(id);
  }

  @Override
  public void giveUp(long id) {
    var judgement = Judgement.judgeError(Message.of("submission.given-up"));
    verdictStore
        .begin(id, false)
        .ifPresent(attempt -> verdictStore.finish(attempt, attempt.problem(), judgement));
  }

  private Judgement judge(VerdictStore.Attempt attempt, JudgeCore core)
      throws IOException, InterruptedException {
    RevisionContent content = attempt.problem().content();
    if (type.equals(FOLLOW) && attempt.current().isPresent()) {
      return revisionJudge.regrade(core, attempt.source(), attempt.current().get(), content);
    }
    var throttle = new ProgressThrottle();
    return revisionJudge.grade(
        core,
        attempt.source(),
        content,
        type.equals(FIRST) ? Priority.SUBMISSION : Priority.BACKGROUND,
        result -> {
          if (throttle.due()) {
            verdictStore.report(attempt, result.number());
          }
        });
  }

  /** One bean for each type. */
  @Singleton
  static final class Beans {

    @Produces
    Task first(VerdictStore verdictStore, RevisionJudge revisionJudge) {
      return new JudgeTask(FIRST, verdictStore, revisionJudge);
    }

    @Produces
    Task follow(VerdictStore verdictStore, RevisionJudge revisionJudge) {
      return new JudgeTask(FOLLOW, verdictStore, revisionJudge);
    }

    @Produces
    Task rejudge(VerdictStore verdictStore, RevisionJudge revisionJudge) {
      return new JudgeTask(REJUDGE, verdictStore, revisionJudge);
    }
  }
}

package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Referee;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Pace;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;

/** The task that takes a waiting submission to its verdict. */
record Judging(TaskType type, Rulings rulings, Grader grader) implements Task {
  static final TaskType FIRST = new TaskType("judge", Lane.SUBMISSIONS, 0);

  /** After other tests were published. It keeps the results that still hold. */
  static final TaskType FOLLOW = new TaskType("follow", Lane.UPKEEP, 20);

  /** At an admin's wish. It runs every test again. */
  static final TaskType REJUDGE = new TaskType("rejudge", Lane.UPKEEP, 20);

  @Override
  public Next run(long id, Referee referee) throws IOException, InterruptedException {
    Rulings.Attempt attempt = rulings.begin(id, type.equals(REJUDGE)).orElse(null);
    if (attempt == null) {
      return Next.DONE;
    }
    Published judged = attempt.problem();
    Judgement judgement = judge(attempt, referee);
    Published newer;
    while ((newer = rulings.finish(attempt, judged, judgement).orElse(null)) != null) {
      var before = new Graded(judgement, judged.content());
      judgement = grader.regrade(referee, attempt.source(), before, newer.content());
      judged = newer;
    }
    return rulings.overtaken(attempt) ? Next.LATER : Next.DONE;
  }

  @Override
  public void requeued(long id) {
    rulings.requeued(id);
  }

  @Override
  public void giveUp(long id) {
    var notes = List.of(Message.of("submission.given-up"));
    var judgement = new Judgement(Verdict.JE, List.of(), notes, "", List.of(), null, "");
    rulings
        .begin(id, false)
        .ifPresent(attempt -> rulings.finish(attempt, attempt.problem(), judgement));
  }

  private Judgement judge(Rulings.Attempt attempt, Referee referee)
      throws IOException, InterruptedException {
    Content content = attempt.problem().content();
    if (type.equals(FOLLOW) && attempt.current().isPresent()) {
      return grader.regrade(referee, attempt.source(), attempt.current().get(), content);
    }
    var pace = new Pace();
    return grader.grade(
        referee,
        attempt.source(),
        content,
        type.equals(FIRST) ? Priority.SUBMISSION : Priority.BACKGROUND,
        result -> {
          if (pace.due()) {
            rulings.report(attempt, result.number());
          }
        });
  }

  /** One bean for each type. */
  @Singleton
  static final class Beans {

    @Produces
    Task first(Rulings rulings, Grader grader) {
      return new Judging(FIRST, rulings, grader);
    }

    @Produces
    Task follow(Rulings rulings, Grader grader) {
      return new Judging(FOLLOW, rulings, grader);
    }

    @Produces
    Task rejudge(Rulings rulings, Grader grader) {
      return new Judging(REJUDGE, rulings, grader);
    }
  }
}

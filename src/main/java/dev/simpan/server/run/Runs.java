package dev.simpan.server.run;

import dev.simpan.core.language.Source;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.TextDecoder;
import dev.simpan.server.access.FeedbackPolicy;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.submission.JudgingQuota;
import dev.simpan.server.submission.PostedSources;
import dev.simpan.server.submission.Submission;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.util.Optional;

/** Takes runs in, and keeps each for a while. */
@Singleton
@Transactional
public class Runs {
  /** Room for a source, an input, and an oversized paste that the form can give back. */
  public static final int MAX_BODY_MEBIBYTES = 4;

  static final int MAX_INPUT_BYTES = 1024 * 1024;
  static final int KEPT_PER_USER = 100;

  private final Catalog catalog;
  private final JudgingQuota quota;
  private final TaskQueue queue;
  private final Notifications notifications;
  private final Sql sql;
  private final SubmissionAccess access;

  Runs(
      Catalog catalog,
      JudgingQuota quota,
      TaskQueue queue,
      Notifications notifications,
      Sql sql,
      SubmissionAccess access) {
    this.catalog = catalog;
    this.quota = quota;
    this.queue = queue;
    this.notifications = notifications;
    this.sql = sql;
    this.access = access;
  }

  /** What someone wants to run. Without an input, it is run on the samples. */
  public record Order(Source source, Optional<byte[]> input, boolean replayed) {
    public static Order onSamples(Form form) throws IOException {
      return new Order(PostedSources.read(form), Optional.empty(), true);
    }

    /** A browser sends an empty text area as no part at all, which counts as an empty input. */
    public static Order onInput(Form form, boolean replayed) throws IOException {
      Source source = PostedSources.read(form);
      Form.FilePart part = form.part("input").orElse(null);
      byte[] input =
          part == null
              ? new byte[0]
              : PostedSources.bytesOf(part, MAX_INPUT_BYTES, "trial.input-too-large");
      return new Order(source, Optional.of(input), replayed);
    }
  }

  /** A run that a worker has taken. */
  record Job(Order order, long revisionId) {}

  public long start(Viewer author, String slug, Order order) {
    PublishedProblem problem = catalog.find(author, slug);
    if (order.input().isEmpty()
        && problem.content().tests().stream().noneMatch(RevisionTest::sample)) {
      throw Refusal.invalid("trial.no-samples");
    }
    long waiting = quota.take(author);
    var run = new Run();
    run.accountId = author.id();
    run.revisionId = problem.revisionId();
    run.language = order.source().language().id();
    run.fileName = order.source().fileName();
    run.source = order.source().bytes();
    run.input = order.input().orElse(null);
    run.replayed = order.replayed();
    run.persist();
    queue.addInTurn(RunTask.TYPE, run.id, author.id(), waiting);
    deleteOld(author);
    return run.id;
  }

  /** How much a {@link #report} has to read, or 0 if there is no such run. */
  public long storedBytes(long id) {
    return sql.number(
        """
        select coalesce(sum(octet_length(source)
          + coalesce(octet_length(input), 0) + coalesce(octet_length(outcome), 0)), 0)
        from run where id = ?
        """,
        id);
  }

  public RunReport report(Viewer viewer, long id) {
    FeedbackPolicy feedback = access.toRun(viewer, id);
    // It may have been cleared away just now.
    Run run =
        Run.<Run>findByIdOptional(id).orElseThrow(() -> Refusal.notFound("trial.not-found", id));
    var revision = Revision.get(run.revisionId);
    return new RunReport(
        id,
        ProblemEntity.get(revision.problemId).slug,
        revision.number,
        run.asSource(),
        run.input == null ? null : SafeText.of(TextDecoder.decode(run.input)),
        run.status,
        run.outcome == null ? null : StoredRun.FORMAT.read(run.outcome).under(feedback));
  }

  /** Empty if there is nothing left to do. */
  Optional<Job> begin(long id) {
    Run run = Run.unfinished(id).orElse(null);
    if (run == null) {
      return Optional.empty();
    }
    run.status = Submission.Status.RUNNING;
    notifications.send(Run.topic(id));
    var order = new Order(run.asSource(), Optional.ofNullable(run.input), run.replayed);
    return Optional.of(new Job(order, run.revisionId));
  }

  /** Shows it as waiting again. A paused worker may hold its row, and is not waited for. */
  void requeued(long id) {
    sql.execute(
        """
        update run set status = 'QUEUED' where id = (
          select id from run where id = ? and status = 'RUNNING' for no key update skip locked)
        """,
        id);
    notifications.send(Run.topic(id));
  }

  /** If the task ran twice, the first outcome stands. */
  void finish(long id, RunOutcome outcome) {
    Run.unfinished(id)
        .ifPresent(
            run -> {
              run.outcome = StoredRun.FORMAT.write(outcome.abridged());
              run.status = Submission.Status.DONE;
              queue.passTurn(run.accountId);
              notifications.send(Run.topic(id));
            });
  }

  /** Each new run clears old ones away, so the table stays small with no timer on any node. */
  private void deleteOld(Viewer author) {
    sql.execute(
        """
        delete from run where id in (
          select id from run
          where status = 'DONE' and (
            created_at < now() - interval '1 day'
            or account_id = ? and id <= (
              select id from run where account_id = ? order by id desc offset ? limit 1))
          for update skip locked)
        """,
        author.id(),
        author.id(),
        KEPT_PER_USER);
  }
}

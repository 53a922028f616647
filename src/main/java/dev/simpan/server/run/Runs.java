package dev.simpan.server.run;

import dev.simpan.core.language.Source;
import dev.simpan.core.text.Decoding;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.catalog.Revision;
import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.database.Signals;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StoredJson;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.submission.Allowance;
import dev.simpan.server.submission.Sources;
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
  private final Allowance allowance;
  private final TaskQueue queue;
  private final Signals signals;
  private final Sql sql;

  Runs(Catalog catalog, Allowance allowance, TaskQueue queue, Signals signals, Sql sql) {
    this.catalog = catalog;
    this.allowance = allowance;
    this.queue = queue;
    this.signals = signals;
    this.sql = sql;
  }

  /** What someone wants to run. Without an input, it is run on the samples. */
  public record Order(Source source, Optional<byte[]> input, boolean replayed) {
    public static Order onSamples(Form form) throws IOException {
      return new Order(Sources.read(form), Optional.empty(), true);
    }

    /** A browser sends an empty text area as no part at all, which counts as an empty input. */
    public static Order onInput(Form form, boolean replayed) throws IOException {
      Source source = Sources.read(form);
      Form.Part part = form.part("input").orElse(null);
      byte[] input =
          part == null
              ? new byte[0]
              : Sources.bytesOf(part, MAX_INPUT_BYTES, "trial.input-too-large");
      return new Order(source, Optional.of(input), replayed);
    }
  }

  /** A run that a worker has taken. */
  record Job(Order order, long revisionId) {}

  public long start(Viewer author, String slug, Order order) {
    Published problem = catalog.find(author, slug);
    if (order.input().isEmpty()
        && problem.content().tests().stream().noneMatch(StoredTest::sample)) {
      throw Refusal.invalid("trial.no-samples");
    }
    long waiting = allowance.take(author);
    var run = new Run();
    run.accountId = author.id();
    run.revisionId = problem.revisionId();
    run.language = order.source().language().id();
    run.fileName = order.source().fileName();
    run.source = order.source().bytes();
    run.input = order.input().orElse(null);
    run.replayed = order.replayed();
    run.persist();
    queue.addInTurn(Running.TYPE, run.id, author.id(), waiting);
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
    var run = Run.seenBy(viewer, id);
    var revision = Revision.get(run.revisionId);
    return new RunReport(
        id,
        CatalogEntry.get(revision.problemId).slug,
        revision.number,
        run.asSource(),
        run.input == null ? null : SafeText.of(Decoding.decode(run.input)),
        run.status,
        run.outcome == null ? null : StoredJson.read(run.outcome, RunOutcome.class));
  }

  /** Empty if there is nothing left to do. */
  Optional<Job> begin(long id) {
    Run run = Run.unfinished(id).orElse(null);
    if (run == null) {
      return Optional.empty();
    }
    run.status = Submission.Status.RUNNING;
    signals.send(Run.topic(id));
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
    signals.send(Run.topic(id));
  }

  /** If the task ran twice, the first outcome stands. */
  void finish(long id, RunOutcome outcome) {
    Run.unfinished(id)
        .ifPresent(
            run -> {
              run.outcome = StoredJson.write(outcome.abridged());
              run.status = Submission.Status.DONE;
              queue.passTurn(run.accountId);
              signals.send(Run.topic(id));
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

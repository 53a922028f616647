package dev.simpan.server.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import dev.simpan.server.database.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One server whose disk, files and database let it down while it serves. */
class WorkerFaultsIT {
  private static final String PRINTER =
      """
      public class Main {
        public static void main(String[] args) {
          for (int i = 0; %s; i++) System.out.println("x".repeat(1 << 16));
        }
      }
      """;

  private static TestServer server;
  private static Client admin;
  private static Path work;

  @BeforeAll
  static void start(@TempDir Path root, @TempDir Path folder) throws IOException {
    Doubling.bundleInto(root);
    work = Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    server = new TestServer().withRoot(root).with("SIMPAN_WORK_DIR", work.toString()).start();
    admin = Client.admin(server);
    assertThat(admin.verdict(admin.submit("doubling", Doubling.RIGHT))).isEqualTo("AC");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  @Tag("full")
  void itMendsItselfWhenItsFoldersAreDeletedWhileItJudges() throws IOException {
    long begun = admin.submit("doubling", Doubling.SLOW);
    admin.awaitBegun(begun);
    try (var areas = Files.list(work)) {
      for (Path area : areas.toList()) {
        moveAway(area);
      }
    }
    moveAway(server.home().resolve("cache"));
    moveAway(server.home().resolve("scratch"));
    long next = admin.submit("doubling", Doubling.RIGHT);

    assertThat(List.of(admin.verdict(begun), admin.verdict(next))).containsOnly("AC");
    assertThat(status()).contains("This node is judging", "was deleted while Simpan was using it");
    admin.get("/assets/base.css").expect(200);
  }

  @Test
  void aCacheThatLosesFilesOrTheirContentsIsFilledAgain() throws IOException {
    try (var files = Files.walk(server.home().resolve("cache"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (file.getParent().endsWith("blobs")) {
          Files.write(file, new byte[0]);
        } else {
          Files.delete(file);
        }
      }
    }
    assertThat(admin.verdict(admin.submit("doubling", Doubling.RIGHT))).isEqualTo("AC");
    assertThat(admin.get("/problems/doubling").expect(200).text()).contains("Print ");
  }

  @Test
  @Tag("full")
  void whileItCannotWriteItTakesNoTaskAndSaysWhy() throws IOException {
    Path cache = server.home().resolve("cache");
    moveAway(cache);
    Files.createSymbolicLink(cache, cache.resolveSibling("unmounted"));
    long id;
    try {
      id = admin.submit("doubling", Doubling.RIGHT);
      await(() -> admin.get("/q/health/ready").status() == 503);
      assertThat(status()).contains("takes no task", "Cannot write to the cache");
      await(() -> admin.get("/submissions/" + id).text().contains("data-cause=\"no-worker\""));
    } finally {
      Files.delete(cache);
    }
    assertThat(admin.verdict(id)).isEqualTo("AC");
  }

  @Test
  @Tag("full")
  void aCommitThatAlwaysFailsIsAJudgeErrorAfterThreeTries() {
    execute(
        """
        create function refuse() returns trigger language plpgsql as $$
        begin
          if new.verdict = 'WA' then raise exception 'no wrong answers here'; end if;
          return null;
        end $$;
        create constraint trigger refusal after insert on judgement
          initially deferred for each row execute function refuse()
        """);
    try {
      long id = admin.submit("doubling", Doubling.solution("0"));
      assertThat(admin.verdict(admin.submit("doubling", Doubling.RIGHT))).isEqualTo("AC");
      assertThat(admin.verdict(id)).isEqualTo("JE");
      assertThat(server.query("select attempt from submission where id = " + id))
          .as("Three tries, and giving up")
          .containsExactly("4");
      assertThat(status()).contains("no wrong answers here");
    } finally {
      execute("drop function refuse cascade");
    }
  }

  @Test
  @Tag("full")
  void aCommitThatMeetsAnOutageCountsNoFailureAndForgetsNone() {
    execute(
        """
        create function refuse() returns trigger language plpgsql as $$
        begin
          raise exception 'no room' using errcode = 'disk_full';
        end $$;
        create constraint trigger refusal after insert on judgement
          initially deferred for each row execute function refuse();
        create function failed_once() returns trigger language plpgsql as $$
        begin
          new.consecutive_failures = 1;
          return new;
        end $$;
        create trigger failed_once before insert on queue_submissions
          for each row execute function failed_once()
        """);
    long id;
    try {
      id = admin.submit("doubling", Doubling.RIGHT);
      await(
          () ->
              !server
                  .query("select id from submission where attempt > 3 and id = " + id)
                  .isEmpty());
      assertThat(server.query("select consecutive_failures from queue_submissions"))
          .containsExactly("1");
    } finally {
      execute("drop function refuse, failed_once cascade");
    }
    assertThat(admin.verdict(id)).isEqualTo("AC");
  }

  @Test
  void itTakesNoMoreTasksThanItHasThreadsWhateverThePlan() {
    // Statistics of an empty table with a page make the planner expect a single row.
    await(() -> server.query("select 1 from queue_submissions").isEmpty());
    execute(
        """
        analyze queue_submissions;
        create table taken (at_once bigint);
        create function count_taken() returns trigger language plpgsql as $$
        begin
          insert into taken select count(*) from queue_submissions where picked;
          return null;
        end $$;
        create trigger count_taken after update on queue_submissions execute function count_taken();
        insert into queue_submissions (task_name, task_instance, execution_time, picked, version, priority)
          select 'run', -n || ':', now() - interval '1 hour' + n * interval '1 s', false, 1, 0
          from generate_series(1, 30) n;
        notify simpan, 'queue_submissions'
        """);
    await(() -> server.query("select 1 from queue_submissions").isEmpty());
    execute("drop function count_taken cascade");
    assertThat(server.query("select max(at_once) from taken")).containsExactly("2");
  }

  @Test
  @Tag("full")
  void printersOnASmallDiskHoldUpNobody(@TempDir Path root) throws IOException {
    Doubling.bundleInto(root);
    Path settings = root.resolve("problems/doubling/problem.yaml");
    Files.writeString(settings, Files.readString(settings).replace("256}", "256, output: 64}"));
    try (var fleet = new Fleet(new TestServer().withRoot(root))) {
      var teacher = Client.admin(fleet.web());
      var tooLarge =
          Stream.generate(() -> teacher.submit("doubling", PRINTER.formatted("i < 800")))
              .limit(2)
              .toList();
      var endless =
          Stream.generate(() -> teacher.submit("doubling", PRINTER.formatted("true")))
              .limit(2)
              .toList();
      long right = teacher.submit("doubling", Doubling.RIGHT);
      var small = fleet.node(2).onDiskOf(40).startWorker();

      assertThat(teacher.verdict(right)).isEqualTo("AC");
      endless.forEach(id -> assertThat(teacher.verdict(id)).isEqualTo("OLE"));
      assertThat(teacher.get("/admin/status").text())
          .contains("is nearly full", "a disk of this node was full");
      await(
          () ->
              teacher
                  .get("/submissions/" + tooLarge.get(0))
                  .text()
                  .contains("data-cause=\"postponed\""));

      fleet.node(2).startWorker();
      small.process().children().forEach(ProcessHandle::destroy);
      tooLarge.forEach(id -> assertThat(teacher.verdict(id)).isEqualTo("WA"));
    }
  }

  @Test
  @Tag("full")
  void theCacheIsTrimmedOfWhatHasLainUnusedLongest(@TempDir Path root) throws IOException {
    Files.createDirectories(root.resolve("problems"));
    try (var node = new TestServer().joining(server).withRoot(root)) {
      Path cache = node.home().resolve("cache");
      Path oldest = cached(cache.resolve("packages/key/statement/a"), Duration.ofDays(3));
      Path older = cached(cache.resolve("blobs/b"), Duration.ofDays(2));
      Path kept = cached(cache.resolve("blobs/c"), Duration.ofDays(1));
      node.with("SIMPAN_SLOTS", "0").with("SIMPAN_CACHE_MIB", "1").start();
      await(() -> Files.notExists(older));
      assertThat(oldest.getParent().getParent()).doesNotExist();
      assertThat(kept).exists();
    }
  }

  private static Path cached(Path file, Duration age) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, new byte[700_000]);
    return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(age)));
  }

  /** As good as deleting it, and no race with the server's own writing. */
  private static void moveAway(Path folder) throws IOException {
    if (Files.exists(folder)) {
      Files.move(folder, server.home().resolve(Client.unique("deleted")));
    }
  }

  private static String status() {
    return admin.get("/admin/status").expect(200).text();
  }

  private static void await(Callable<Boolean> condition) {
    Awaitility.await().atMost(Duration.ofMinutes(1)).until(condition);
  }

  private static void execute(String statements) {
    Sql.connecting(server.database()).execute(statements);
  }
}

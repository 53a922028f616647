package dev.simpan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** A class that opens an exam at once, and a scoreboard that all its contestants watch. */
class ExamBenchmark {
  private static final int CANDIDATES = 300;
  private static final int CONTESTANTS = 500;
  private static final int PROBLEMS = 12;
  private static final int EARLIER_SUBMISSIONS = 9_000;
  private static final int BURST = 30;
  private static final String PROBLEM = "battlefield";
  private static final Pattern EDITION = Pattern.compile("data-to=\\\\\"(\\d+)");
  private static final Pattern SOLVER =
      Pattern.compile(
          "<th scope=\\\\\"row\\\\\">(\\w+)</th>(?:<td>(?:<b>)?\\d+(?:</b>)?</td>){2}<td class=\\\\\"(?:ac|first)");

  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Each has tried their computer on another problem, and then waits on the countdown. */
  @Test
  void open() {
    try (var server = new TestServer().withDefaults().start()) {
      var course = TestCourse.create(Client.admin(server));
      List<Client> candidates = enrol(course, CANDIDATES);
      Instant start = Instant.now().plusSeconds(30);
      course.assign(
          "exam",
          TestCourse.terms(
              "exam", Map.of("opensAt", start.toString()), PROBLEM, course.ownProblem()));
      String page = course.page() + "/assignments/exam";
      List<CompletableFuture<Double>> waits =
          candidates.stream()
              .map(
                  candidate ->
                      CompletableFuture.supplyAsync(() -> sit(candidate, page, start), threads))
              .toList();
      List<Double> seconds = waits.stream().map(CompletableFuture::join).toList();
      Figures.print(
          "300 candidates: from the start to the first problem",
          "median %.1f s, the last %.1f s",
          Figures.median(seconds),
          Figures.percentile(100, seconds));
    } finally {
      threads.shutdownNow();
    }
  }

  @Test
  void watch() throws IOException, SQLException {
    try (var server =
        new TestServer()
            .withDefaults()
            .with("SIMPAN_POOL_MIB", "0")
            .with("SIMPAN_SEARCH_SECONDS", "0")
            .start()) {
      var course = TestCourse.create(Client.admin(server));
      List<Client> contestants = enrol(course, CONTESTANTS);
      String board = hold(course);
      var solutions = new Solutions(PROBLEM);
      Iterator<Client> next = contestants.iterator();
      burst(next, solutions);
      double alone = 0;
      double watched = 0;
      var delays = new ArrayList<Double>();
      // In this order, a host that gets slower or faster meanwhile favours neither.
      for (boolean watching : List.of(false, true, true, false, true, false, false, true)) {
        if (watching) {
          watched += watchedBurst(contestants, board, () -> burst(next, solutions), delays);
        } else {
          alone += burst(next, solutions);
        }
      }
      assertThat(delays).hasSize(4 * BURST);
      Figures.print(
          "500 watchers: from a verdict to the last page",
          "median %.1f s, the longest %.1f s",
          Figures.median(delays),
          Figures.percentile(100, delays));
      Figures.print(
          "500 watchers: time to judge, to that with none",
          "%.2f (%.0f s, %.0f s)",
          watched / alone,
          watched / 1000,
          alone / 1000);
    } finally {
      threads.shutdownNow();
    }
  }

  /** The first problem that they open has left the styles and scripts in their browser. */
  private static double sit(Client candidate, String page, Instant start) {
    LockSupport.parkNanos(
        TimeUnit.MILLISECONDS.toNanos(
            new SplittableRandom(candidate.name().hashCode()).nextInt(10_000)));
    PageLoads.load(candidate, "/problems/rpg-extreme");
    assertThat(PageLoads.load(candidate, page)).contains("countdown");
    var bulletin = new StreamWatcher(candidate, "/bulletin/events", update -> {});
    assertThat(start).isInTheFuture();
    while (Instant.now().isBefore(start)) {
      LockSupport.parkUntil(start.toEpochMilli() + 1);
    }
    assertThat(PageLoads.load(candidate, page)).contains("/problems/" + PROBLEM);
    bulletin.close();
    PageLoads.load(candidate, "/problems/" + PROBLEM);
    double seconds = Duration.between(start, Instant.now()).toMillis() / 1e3;
    new StreamWatcher(candidate, "/bulletin/events", update -> {}).close();
    return seconds;
  }

  /** Each watcher has the page's two streams open, and reports to the proctor once a minute. */
  private double watchedBurst(
      List<Client> contestants, String board, DoubleSupplier burst, List<Double> delays) {
    TestServer server = contestants.get(0).server();
    String since = server.query("select max(id) from ruling").get(0);
    Map<String, Long> solvedIn = new ConcurrentHashMap<>();
    var arrivals = new ArrayList<NavigableMap<Long, Long>>();
    var streams = new ArrayList<StreamWatcher>();
    String events =
        Jsoup.parse(contestants.get(0).get(board).expect(200).text())
            .select("#patch")
            .attr("data-live");
    for (Client contestant : contestants) {
      var arrived = new ConcurrentSkipListMap<Long, Long>();
      boolean reads = arrivals.isEmpty();
      arrivals.add(arrived);
      streams.add(new StreamWatcher(contestant, "/bulletin/events", update -> {}));
      streams.add(
          new StreamWatcher(
              contestant, events, update -> note(update, arrived, reads ? solvedIn : null)));
    }
    var reports = Executors.newSingleThreadScheduledExecutor();
    var turn = new AtomicInteger();
    var unused =
        reports.scheduleAtFixedRate(
            () ->
                PageLoads.load(contestants.get(turn.getAndIncrement() % CONTESTANTS), "/signed-in"),
            0,
            60_000 / CONTESTANTS,
            TimeUnit.MILLISECONDS);
    try {
      double milliseconds = burst.getAsDouble();
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(5));
      for (String ruling :
          server.query(
              "select username || ' ' || round(1000 * date_part('epoch', r.created_at))::bigint from ruling r join submission s on s.id = submission_id join account a on a.id = account_id where r.id > "
                  + since)) {
        long edition = solvedIn.get(ruling.split(" ")[0]);
        long last =
            arrivals.stream()
                .mapToLong(arrived -> arrived.ceilingEntry(edition).getValue())
                .max()
                .orElseThrow();
        delays.add((last - Long.parseLong(ruling.split(" ")[1])) / 1e3);
      }
      return milliseconds;
    } finally {
      reports.shutdownNow();
      streams.forEach(StreamWatcher::close);
    }
  }

  /** One watcher reads the rows for all, since they get the same. */
  private static void note(String update, Map<Long, Long> arrived, Map<String, Long> solvedIn) {
    Matcher edition = EDITION.matcher(update);
    if (edition.find()) {
      long number = Long.parseLong(edition.group(1));
      arrived.put(number, System.currentTimeMillis());
      if (solvedIn != null) {
        SOLVER.matcher(update).results().forEach(row -> solvedIn.putIfAbsent(row.group(1), number));
      }
    }
  }

  private static double burst(Iterator<Client> contestants, Solutions solutions) {
    return Figures.milliseconds(
        () -> {
          var sent = new LinkedHashMap<Long, Client>();
          for (int i = 0; i < BURST; i++) {
            Client contestant = contestants.next();
            sent.put(contestant.submit(PROBLEM, solutions.next()), contestant);
          }
          sent.forEach((id, contestant) -> assertThat(contestant.verdict(id)).isEqualTo("AC"));
        });
  }

  private static List<Client> enrol(TestCourse course, int count) {
    TestServer server = course.admin().server();
    List<Client> learners = SeededLearners.create(server, count);
    server.query(
        "insert into membership select course.id, account.id, 'LEARNER', '', '', '2020-01-01' from course, account where username ~ '^learner[0-9]+$' returning 1");
    return learners;
  }

  /** Its first problem is untried, and the others have had some hours. Gives the board's page. */
  private static String hold(TestCourse course) throws SQLException {
    String own = course.ownProblem();
    TestCourse.solve(course.teacher(), own, TestCourse.WRONG);
    var slugs = new ArrayList<>(List.of(PROBLEM));
    for (int place = 1; place < PROBLEMS; place++) {
      slugs.add("p" + place);
      course
          .teacher()
          .post(
              "/admin/problems/" + own,
              new Multipart().field("action", "copy").field("slug", "p" + place))
          .expect(303);
    }
    course.assign(
        "cup",
        TestCourse.terms(
            "contest", Map.of("opensAt", TestCourse.in(-4 * 3600)), slugs.toArray(String[]::new)));
    try (var connection = course.admin().server().database().connect();
        var statement = connection.createStatement()) {
      statement.execute(
          """
          select setseed(0.17);
          with sent as materialized (
            select 'learner' || 1 + floor(random() * %d) as username, 'p' || 1 + floor(random() * %d) as slug,
              now() - random() * interval '3 hours' as at, (array['AC', 'WA', 'AC', 'CE', 'TLE'])[1 + n %% 5] as verdict
            from generate_series(1, %d) n)
          insert into submission (account_id, problem_id, revision_id, judgement_id, verdict, created_at, language,
            file_name, source, status, attempt, tests_done)
          select account.id, problem.id, published_id, 1, verdict, at, 'python', 'a.py', repeat(md5(at::text), 32)::bytea, 'DONE', 1, 0
          from sent join problem using (slug) join account using (username) order by at
          """
              .formatted(CONTESTANTS, PROBLEMS - 1, EARLIER_SUBMISSIONS));
      statement.execute("vacuum analyze");
    }
    return course.page() + "/assignments/cup/scoreboard";
  }
}

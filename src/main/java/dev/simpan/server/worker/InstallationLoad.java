package dev.simpan.server.worker;

import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.TaskQueue;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** How busy the whole installation is. */
public record InstallationLoad(
    List<LaneLoad> lanes, List<Workers.Entry> workers, long judgeErrors) {
  /** The longest wait is that of the oldest task that no worker has taken. */
  public record LaneLoad(Lane lane, long waiting, long running, long longestWaitSeconds) {
    private static LaneLoad read(Sql sql, Lane lane) {
      return sql.first(
              """
              select count(*) filter (where not picked), count(*) filter (where picked),
                greatest(0,
                  extract(epoch from now() - min(execution_time) filter (where not picked)) - ?)::bigint
              from %s
              """
                  .formatted(lane.table()),
              row -> new LaneLoad(lane, row.getLong(1), row.getLong(2), row.getLong(3)),
              TaskQueue.HEAD_START.toSeconds())
          .orElseThrow();
    }
  }

  static InstallationLoad read(Sql sql, Workers workers) {
    return new InstallationLoad(
        Stream.of(Lane.values()).map(lane -> LaneLoad.read(sql, lane)).toList(),
        workers.alive(),
        sql.number("select count(*) from submission where verdict = 'JE'"));
  }

  /** How many of the workers have a sandbox that works. */
  public long judging() {
    return workers.stream().filter(worker -> worker.slots() > 0).count();
  }

  /** In Prometheus's text format. All figures come from Postgres, so any node gives the same. */
  String asMetrics() {
    return perLane("queue_waiting", "Tasks that wait for a worker", LaneLoad::waiting)
        + perLane("queue_running", "Tasks that a worker has taken", LaneLoad::running)
        + perLane(
            "queue_wait_seconds", "The oldest waiting task's age", LaneLoad::longestWaitSeconds)
        + single("workers", "Nodes that judge", judging())
        + single(
            "slots",
            "Boxes that can run at once",
            workers.stream().mapToInt(Workers.Entry::slots).sum())
        + single("judge_errors", "Submissions whose verdict is JE", judgeErrors);
  }

  private String perLane(String name, String help, Function<LaneLoad, Long> figure) {
    var gauge = new StringBuilder(heading(name, help));
    for (LaneLoad load : lanes) {
      String lane = load.lane().name().toLowerCase(Locale.ROOT);
      gauge.append("simpan_" + name + "{lane=\"" + lane + "\"} " + figure.apply(load) + "\n");
    }
    return gauge.toString();
  }

  private static String single(String name, String help, long figure) {
    return heading(name, help) + "simpan_" + name + " " + figure + "\n";
  }

  private static String heading(String name, String help) {
    return "# HELP simpan_" + name + " " + help + "\n# TYPE simpan_" + name + " gauge\n";
  }
}

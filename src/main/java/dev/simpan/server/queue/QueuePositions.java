package dev.simpan.server.queue;

import dev.simpan.core.text.Message;
import dev.simpan.server.database.Sql;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Where learners' tasks stand in the queue. All the pages that ask share one reading a second, so a
 * long queue is not counted once for each person in it. Templates reach it by its name.
 */
@Named
@Singleton
public class QueuePositions {
  private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

  /** In so long a line, a newcomer is taken to be last until the next reading. */
  private static final int LONG_LINE = 50;

  private final Sql sql;
  private Map<Place, Integer> positions = Map.of();
  private Set<Place> postponed = Set.of();
  private Set<Place> known = Set.of();
  private final QueuePace pace = new QueuePace();
  private long readAt = System.nanoTime();

  QueuePositions(Sql sql) {
    this.sql = sql;
  }

  private record Place(String task, long subject) {}

  private record Waiting(Place place, boolean postponed, boolean picked) {}

  /**
   * From 1, or 0 if a worker has the task or it is postponed. Those who wait for a reading must
   * hold no connection, or they could leave none for it.
   */
  @Transactional(Transactional.TxType.NEVER)
  public int of(QueueTicket ticket) {
    var place = new Place(ticket.type().name(), ticket.subject());
    long asked = System.nanoTime();
    synchronized (this) {
      long age = asked - readAt;
      if (age > (known.contains(place) || positions.size() >= LONG_LINE ? FRESH_NANOS : 0)) {
        read();
      } else if (!known.contains(place) && age > 0) {
        return positions.size() + 1;
      }
      return positions.getOrDefault(place, 0);
    }
  }

  /** In round figures, how long it takes from this place to the result. */
  public synchronized Message estimate(int position) {
    long seconds = pace.waitAt(position).toSeconds();
    return seconds <= 90
        ? Message.of("submission.wait-seconds", seconds <= 5 ? 5 : (seconds + 9) / 10 * 10)
        : Message.of("submission.wait-minutes", Math.round(seconds / 60.0));
  }

  /** Whether the last reading found it waiting for another try. */
  public synchronized boolean isPostponed(QueueTicket ticket) {
    return postponed.contains(new Place(ticket.type().name(), ticket.subject()));
  }

  private void read() {
    long began = System.nanoTime();
    List<Waiting> waiting =
        sql.list(
            """
            select task_name, task_instance, version > 1 and execution_time > now(), picked from %s
            order by priority desc, execution_time
            """
                .formatted(Lane.SUBMISSIONS.table()),
            row ->
                new Waiting(
                    new Place(row.getString(1), TaskQueue.subject(row.getString(2))),
                    row.getBoolean(3),
                    row.getBoolean(4)));
    known = waiting.stream().map(Waiting::place).collect(Collectors.toSet());
    Set<Place> before = positions.keySet();
    positions = new HashMap<>();
    postponed = new HashSet<>();
    for (Waiting task : waiting) {
      if (task.picked()) {
        continue;
      }
      if (task.postponed()) {
        postponed.add(task.place());
      } else {
        positions.put(task.place(), positions.size() + 1);
      }
    }
    int stayed = (int) before.stream().filter(positions::containsKey).count();
    // Boxes wait while a crowd arrives, which says nothing of the pace to come.
    boolean filling = stayed == before.size() && positions.size() > stayed;
    if (stayed > 0 && !filling) {
      pace.note(before.size() - stayed, Duration.ofNanos(began - readAt));
    }
    readAt = began;
  }
}

package dev.simpan.server.queue;

import dev.simpan.server.database.Sql;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Where learners' tasks stand in the queue. All the pages that ask share one reading a second, so a
 * long queue is not counted once for each person in it. Templates reach it by its name.
 */
@Named
@Singleton
public class QueuePositions {
  private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Sql sql;
  private Map<Place, Integer> positions = Map.of();
  private long readAt = System.nanoTime();

  QueuePositions(Sql sql) {
    this.sql = sql;
  }

  private record Place(String task, long subject) {}

  /**
   * From 1, or 0 once a worker has the task. Those who wait for a reading must hold no connection,
   * or they could leave none for it.
   */
  @Transactional(Transactional.TxType.NEVER)
  public int of(Ticket ticket) {
    var place = new Place(ticket.type().name(), ticket.subject());
    long asked = System.nanoTime();
    synchronized (this) {
      long age = asked - readAt;
      if (age > (positions.containsKey(place) ? FRESH_NANOS : 0)) {
        read();
      }
      return positions.getOrDefault(place, 0);
    }
  }

  private void read() {
    long began = System.nanoTime();
    List<Place> waiting =
        sql.list(
            """
            select task_name, task_instance from %s
            where not picked order by priority desc, execution_time
            """
                .formatted(Lane.SUBMISSIONS.table()),
            row -> new Place(row.getString(1), TaskQueue.subject(row.getString(2))));
    positions = new HashMap<>();
    for (int i = 0; i < waiting.size(); i++) {
      positions.put(waiting.get(i), i + 1);
    }
    readAt = began;
  }
}

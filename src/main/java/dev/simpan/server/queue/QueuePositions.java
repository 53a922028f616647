package dev.simpan.server.queue;

import dev.simpan.core.text.Message;
import dev.simpan.server.database.Sql;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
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

  /** In so long a line, a newcomer is taken to be last until the next reading. */
  private static final int LONG_LINE = 50;

  private final Sql sql;
  private Map<Place, Standing> standings = Map.of();
  private int length;
  private final QueuePace pace = new QueuePace();
  private long readAt = System.nanoTime();

  QueuePositions(Sql sql) {
    this.sql = sql;
  }

  private record Place(String task, long subject) {}

  private record Waiting(Place place, boolean postponed, boolean picked) {}

  /** The position is 0 for a task that is not in line. */
  private record Standing(int position, boolean postponed) {
    static final Standing NONE = new Standing(0, false);
  }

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
      boolean known = standings.containsKey(place);
      if (age > (known || length >= LONG_LINE ? FRESH_NANOS : 0)) {
        read();
      } else if (!known && age > 0) {
        return length + 1;
      }
      return standing(place).position();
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
    return standing(new Place(ticket.type().name(), ticket.subject())).postponed();
  }

  private Standing standing(Place place) {
    return standings.getOrDefault(place, Standing.NONE);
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
    var read = new HashMap<Place, Standing>();
    int inLine = 0;
    int stayed = 0;
    for (Waiting task : waiting) {
      if (task.picked() || task.postponed()) {
        read.put(task.place(), new Standing(0, !task.picked()));
      } else {
        read.put(task.place(), new Standing(++inLine, false));
        stayed += standing(task.place()).position() > 0 ? 1 : 0;
      }
    }
    // Boxes wait while a crowd arrives, which says nothing of the pace to come.
    boolean filling = stayed == length && inLine > stayed;
    if (stayed > 0 && !filling) {
      pace.note(length - stayed, Duration.ofNanos(began - readAt));
    }
    standings = read;
    length = inLine;
    readAt = began;
  }
}

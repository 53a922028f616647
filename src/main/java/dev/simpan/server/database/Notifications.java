package dev.simpan.server.database;

import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;

/**
 * Tells every node that something has changed, by {@code NOTIFY}. A signal carries only its topic,
 * so a listener reads the new state itself, and one signal too many does no harm.
 */
@Singleton
public class Notifications {
  private static final Logger LOG = Logger.getLogger(Notifications.class);
  private static final int QUIET_MS = 5_000;
  private static final int RECONNECT_MS = 500;

  private final Sql sql;
  private final DatabaseLogin login;
  private final Map<Subscription, String> subscriptions = new ConcurrentHashMap<>();
  private volatile boolean stopped;

  Notifications(Sql sql, DatabaseLogin login) {
    this.sql = sql;
    this.login = login;
  }

  /** Sends when the caller's transaction commits, or at once outside one. */
  public void send(String topic) {
    sql.execute("select pg_notify('simpan', ?)", topic);
  }

  /** The listener shares one thread with all others, so it must only hand the work on. */
  public Subscription subscribe(String topic, Runnable listener) {
    var subscription = new Subscription(listener);
    subscriptions.put(subscription, topic);
    return subscription;
  }

  void start(@Observes StartupEvent event) {
    var thread = new Thread(this::keepListening, "notifications");
    thread.setDaemon(true);
    thread.start();
  }

  @PreDestroy
  void stop() {
    stopped = true;
  }

  private void keepListening() {
    while (!stopped) {
      try (var connection = login.connect()) {
        listen(connection);
      } catch (SQLException | RuntimeException e) {
        LOG.debug("Lost the connection that listens for notifications", e);
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RECONNECT_MS));
      }
    }
  }

  private void listen(Connection connection) throws SQLException {
    try (var statement = connection.createStatement()) {
      statement.execute("listen simpan");
    }
    // Whatever was sent while nobody listened is lost, so everyone looks again.
    wake(topic -> true);
    while (!stopped) {
      var topics = new HashSet<String>();
      for (var notification : connection.unwrap(PGConnection.class).getNotifications(QUIET_MS)) {
        topics.add(notification.getParameter());
      }
      if (topics.isEmpty() && !connection.isValid(QUIET_MS / 1000)) {
        return;
      }
      wake(topics::contains);
    }
  }

  private void wake(Predicate<String> wanted) {
    subscriptions.forEach(
        (subscription, topic) -> {
          if (wanted.test(topic)) {
            subscription.listener.run();
          }
        });
  }

  /** Listens until it is cancelled. */
  public final class Subscription {
    private final Runnable listener;

    private Subscription(Runnable listener) {
      this.listener = listener;
    }

    public void cancel() {
      subscriptions.remove(this);
    }
  }
}

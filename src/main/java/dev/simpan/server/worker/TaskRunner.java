package dev.simpan.server.worker;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.sandbox.box.BrokenSandboxException;
import dev.simpan.core.sandbox.host.FullDisk;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.database.FileCache;
import dev.simpan.server.database.Outage;
import dev.simpan.server.queue.Claim;
import dev.simpan.server.queue.Claims;
import dev.simpan.server.queue.Task;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;

/**
 * Runs the tasks that this node has taken, in every lane, and decides whose fault a failure is.
 *
 * <p>A fault of the host or the database counts against no task. A worker's death cannot be traced
 * to one of its tasks, so it counts against them all, but never as a last failure. The last try
 * runs alone, and so only a task's own failure makes it give up.
 */
final class TaskRunner {
  private static final Logger LOG = Logger.getLogger(TaskRunner.class);
  private static final int MAX_FAILURES = 3;
  private static final int CAUSE_BYTES = 500;
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(2);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);
  private static final Duration LATER = Duration.ofMinutes(1);

  /** A last try holds up new tasks for this long at most, while it waits for those that run. */
  private static final Duration WAIT_TO_BE_ALONE = Duration.ofSeconds(10);

  private final JudgeCore core;
  private final WorkerHealth health;
  private final Claims claims;
  private final FileCache cache;
  private final ReadWriteLock company = new ReentrantReadWriteLock(/* fair= */ true);
  private final Cache<String, Duration> pauses =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(10)).build();

  /** How an unfinished task goes back to the queue. */
  private record Retry(int failures, Instant due) {
    static Retry inOldPlace(Claim claim) {
      return new Retry(claim.failures(), claim.due());
    }

    static Retry after(Duration pause, int failures) {
      return new Retry(failures, Instant.now().plus(pause));
    }
  }

  TaskRunner(JudgeCore core, WorkerHealth health, Claims claims, FileCache cache) {
    this.core = core;
    this.health = health;
    this.claims = claims;
    this.cache = cache;
  }

  /** A last try has been counted in advance if it had begun, and is innocent if it had not. */
  static int failuresAfterLoss(Claim claim) {
    return claim.failures() < MAX_FAILURES - 1 ? claim.failures() + 1 : claim.failures();
  }

  /** True if the task is finished. Otherwise it has been put back. */
  boolean run(Task task, Claim claim, BooleanSupplier stopping) {
    Optional<Retry> retry;
    try {
      retry = attempt(task, claim);
    } catch (InterruptedException e) {
      retry = Optional.of(Retry.inOldPlace(claim));
    } catch (IOException | RuntimeException | Error e) {
      // An interrupt can also surface as a failed read or query.
      boolean stopped = Thread.interrupted() || stopping.getAsBoolean();
      retry = Optional.of(stopped ? Retry.inOldPlace(claim) : afterFailure(claim, e));
    }
    retry.ifPresent(how -> release(task, claim, how, stopping));
    return retry.isEmpty();
  }

  private Optional<Retry> attempt(Task task, Claim claim) throws IOException, InterruptedException {
    if (claim.failures() >= MAX_FAILURES) {
      task.giveUp(claim.subject());
      return Optional.empty();
    }
    boolean last = claim.failures() == MAX_FAILURES - 1;
    Lock turn = last ? company.writeLock() : company.readLock();
    if (!last) {
      turn.lockInterruptibly();
    } else if (!turn.tryLock(WAIT_TO_BE_ALONE.toMillis(), TimeUnit.MILLISECONDS)) {
      return Optional.of(Retry.after(LONGEST_PAUSE, claim.failures()));
    }
    try (var unused = cache.lease()) {
      if (last) {
        claims.chargeInAdvance(claim);
      }
      return switch (task.run(claim.subject(), core)) {
        case DONE -> Optional.empty();
        // One that needs the node to itself must not take it turn after turn.
        case AGAIN ->
            Optional.of(Retry.after(last ? LONGEST_PAUSE : Duration.ZERO, claim.failures()));
        case LATER -> Optional.of(Retry.after(LATER, claim.failures()));
      };
    } finally {
      turn.unlock();
    }
  }

  private Retry afterFailure(Claim claim, Throwable failure) {
    String name = claim.type().name() + " " + claim.subject();
    String cause = SafeText.of(Outage.causeOf(failure), CAUSE_BYTES);
    Optional<Message> setback = health.fault(core).or(() -> outage(failure, name, cause));
    if (setback.isPresent()) {
      LOG.warnf("The task \"%s\" goes back to the queue: %s", name, cause);
      health.note(setback.get());
      return postponed(claim);
    }
    LOG.errorf(failure, "The task \"%s\" failed", name);
    health.note(Message.of("status.setback-failure", name, cause));
    return Retry.after(claim.failures() < MAX_FAILURES ? RETRY_PAUSE : LATER, claim.failures() + 1);
  }

  private static Optional<Message> outage(Throwable failure, String name, String cause) {
    if (FullDisk.caused(failure)) {
      return Optional.of(Message.of("status.setback-disk", name, cause));
    }
    var broken = ExceptionUtils.throwableOfType(failure, BrokenSandboxException.class);
    if (broken != null) {
      return Optional.of(broken.reason());
    }
    return Outage.caused(failure) && !Outage.isConflict(failure)
        ? Optional.of(Message.of("status.setback-database", name, cause))
        : Optional.empty();
  }

  /** It keeps its place once. After that it may be what causes the outage, so others go first. */
  private Retry postponed(Claim claim) {
    Duration pause =
        pauses.asMap().merge(claim.instanceId(), Duration.ZERO, (last, first) -> longer(last));
    return pause.isZero() ? Retry.inOldPlace(claim) : Retry.after(pause, claim.failures());
  }

  private static Duration longer(Duration pause) {
    Duration longer = pause.multipliedBy(2).plusSeconds(1);
    return longer.compareTo(LONGEST_PAUSE) < 0 ? longer : LONGEST_PAUSE;
  }

  /** Tries for as long as the database is away. A task that is not put back is found as lost. */
  private void release(Task task, Claim claim, Retry retry, BooleanSupplier stopping) {
    while (true) {
      try {
        claims.release(task, claim, retry.failures(), retry.due());
        return;
      } catch (RuntimeException e) {
        if (!Outage.caused(e) || stopping.getAsBoolean()) {
          throw e;
        }
      }
      LockSupport.parkNanos(RETRY_PAUSE.toNanos());
    }
  }
}

package dev.simpan.cli.node;

import dev.simpan.cli.terminal.TerminalCommand;
import dev.simpan.server.config.Environment;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.DatabaseLogin;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.Installation;
import dev.simpan.server.explanation.ExplanationConfig;
import dev.simpan.server.web.WebConfig;
import dev.simpan.server.worker.WorkerConfig;
import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A command that runs Quarkus until it is told to stop. */
abstract class NodeCommand extends TerminalCommand {
  private static final int CANNOT_START = 2;
  private static final int STOP_MINUTES = 3;

  private final AtomicInteger exitCode = new AtomicInteger();
  private volatile boolean quarkusBegun;

  abstract void run(Map<String, String> environment)
      throws StartupException, IOException, InterruptedException;

  @Override
  public Integer call() throws IOException, InterruptedException {
    var stopped = new CountDownLatch(1);
    // On a signal the JVM ends with its last hook, so this one waits until the database is down.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> awaitStop(stopped)));
    try {
      // So that a wrong value is named before anything starts.
      for (Class<?> mapping :
          List.of(WebConfig.class, WorkerConfig.class, ExplanationConfig.class)) {
        Environment.read(mapping, System.getenv());
      }
      run(System.getenv());
      return exitCode.get();
    } catch (StartupException e) {
      err().say(e.reason());
      return CANNOT_START;
    } finally {
      stopped.countDown();
    }
  }

  void runQuarkus(Home home, DatabaseLogin login, Map<String, String> properties)
      throws StartupException {
    login.requireSameTime(Clock.systemUTC());
    Installation.configure(home, login);
    properties.forEach(System::setProperty);
    quarkusBegun = true;
    var failure = new AtomicReference<@Nullable Throwable>();
    // Quarkus's own exit handler would end the JVM before the database is down.
    Quarkus.run(
        NodeApplication.class,
        (code, cause) -> {
          failure.set(cause);
          exitCode.set(code);
        });
    Throwable cause = failure.get();
    if (cause != null) {
      cause.printStackTrace();
      throw new StartupException("start.failed", ExceptionUtils.getRootCauseMessage(cause));
    }
  }

  /** Before Quarkus has begun there is nothing to wait for: Postgres stops with its parent. */
  private void awaitStop(CountDownLatch stopped) {
    try {
      var unused = stopped.await(quarkusBegun ? STOP_MINUTES : 0, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

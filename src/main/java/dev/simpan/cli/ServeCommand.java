package dev.simpan.cli;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.Installation;
import dev.simpan.server.database.Login;
import dev.simpan.server.database.PrivateCluster;
import dev.simpan.server.database.StartupException;
import dev.simpan.server.explanation.SearchSettings;
import dev.simpan.server.worker.WorkerSettings;
import io.quarkus.runtime.Quarkus;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** Starts the database, then Quarkus, and stops them in the opposite order. */
@Command(name = "serve", description = "Start the judge, and print its address.")
final class ServeCommand implements Callable<Integer> {
  private static final int CANNOT_START = 2;

  private final Map<String, String> environment = System.getenv();
  private final Tongue tongue = Tongue.of(Locale.getDefault());

  @Override
  public Integer call() throws IOException, InterruptedException {
    try {
      return serve();
    } catch (StartupException e) {
      System.err.println(tongue.say(e.reason()));
      return CANNOT_START;
    }
  }

  private int serve() throws StartupException, IOException, InterruptedException {
    var address = Address.from(environment);
    var home = Home.from(environment);
    // So that a wrong value is named before anything starts.
    WorkerSettings.from(environment);
    SearchSettings.from(environment);
    try (var unused = home.lock()) {
      address.requireFree();
      System.out.println(tongue.say("start.starting", home.root()));
      Optional<Login> external = Login.from(environment);
      if (external.isPresent()) {
        external.get().check();
        return runQuarkus(address, home, external.get());
      }
      try (var cluster = PrivateCluster.start(home)) {
        return runQuarkus(address, home, cluster.login());
      }
    }
  }

  private static int runQuarkus(Address address, Home home, Login login) throws StartupException {
    Installation.configure(home, login);
    System.setProperty("quarkus.http.host", address.host());
    System.setProperty("quarkus.http.port", Integer.toString(address.port()));
    var exitCode = new AtomicInteger();
    var failure = new AtomicReference<@Nullable Throwable>();
    // Quarkus calls this on a signal, and again when it has stopped. Its own handler would end the
    // JVM before the database is down.
    Quarkus.run(
        Server.class,
        (code, cause) -> {
          failure.compareAndSet(null, cause);
          exitCode.set(code);
          Quarkus.asyncExit(0);
        });
    Throwable cause = failure.get();
    if (cause != null) {
      cause.printStackTrace();
      throw new StartupException("start.failed", ExceptionUtils.getRootCauseMessage(cause));
    }
    return exitCode.get();
  }
}

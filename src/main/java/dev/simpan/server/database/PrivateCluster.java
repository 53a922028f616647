package dev.simpan.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.config.StartupException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A PostgreSQL cluster in the home that lives as long as this process. It listens on loopback only,
 * and the one role that can sign in is no superuser.
 */
public final class PrivateCluster implements AutoCloseable {
  private static final String ROLE = "simpan";
  private static final String PASSWORD_FILE = "simpan.password";
  private static final int PORT_LINE = 3;
  private static final String PORT_FILE = "simpan.port";
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final int MAX_FAILED_STARTS = 40;
  private static final long RESTART_PAUSE_MS = 250;

  private final PostgresPrograms programs;
  private final Path data;
  private final Path log;
  private final int port;
  private final Thread keeper = new Thread(this::keepRunning, "postgres-keeper");
  private final AtomicInteger exits = new AtomicInteger();

  private PrivateCluster(Home home) throws StartupException, IOException {
    data = home.cluster();
    programs = PostgresPrograms.forCluster(data);
    log = home.root().resolve("postgres.log");
    port = choosePort(data.resolve(PORT_FILE));
  }

  /** Makes the cluster if there is none, and starts it. The caller holds the home's lock. */
  public static PrivateCluster start(Home home)
      throws StartupException, IOException, InterruptedException {
    if (!Files.exists(home.cluster())) {
      create(home);
    }
    var cluster = new PrivateCluster(home);
    cluster.keeper.setDaemon(true);
    cluster.keeper.start();
    try {
      cluster.awaitConnections();
    } catch (StartupException e) {
      cluster.close();
      throw e;
    }
    return cluster;
  }

  /** The login of the cluster that another process runs in this home. */
  static DatabaseLogin loginOfRunning(Home home) throws StartupException {
    try {
      var status = Files.readAllLines(home.cluster().resolve("postmaster.pid"));
      DatabaseLogin login = login(home.cluster(), Integer.parseInt(status.get(PORT_LINE).strip()));
      login.connect().close();
      return login;
    } catch (IOException | SQLException | IndexOutOfBoundsException e) {
      throw new StartupException("start.not-up-yet", home.root());
    }
  }

  public DatabaseLogin login() throws IOException {
    return login(data, port);
  }

  private static DatabaseLogin login(Path data, int port) throws IOException {
    return new DatabaseLogin(
        "jdbc:postgresql://127.0.0.1:" + port + "/simpan",
        ROLE,
        Files.readString(data.resolve(PASSWORD_FILE)));
  }

  @Override
  public void close() {
    keeper.interrupt();
    try {
      keeper.join(PATIENCE.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The port of the last start if it is still free, so that workers on this host find it again. */
  private static int choosePort(Path remembered) throws IOException {
    String last = Files.exists(remembered) ? Files.readString(remembered) : "";
    int port;
    try {
      port = bind(Integer.parseInt(last));
    } catch (IOException | IllegalArgumentException e) {
      port = bind(0);
    }
    if (!last.equals(Integer.toString(port))) {
      Files.writeString(remembered, Integer.toString(port));
    }
    return port;
  }

  private static int bind(int port) throws IOException {
    try (var probe = new ServerSocket(port, 1, InetAddress.getByName("127.0.0.1"))) {
      return probe.getLocalPort();
    }
  }

  /** Builds it aside and moves it in, so that an interrupted first start leaves no half cluster. */
  private static void create(Home home) throws StartupException, IOException, InterruptedException {
    var programs = PostgresPrograms.newest();
    try (var scratch = home.newScratch()) {
      Path data = scratch.path().resolve("postgres");
      run(
          programs.command(
              "initdb",
              "-D" + data,
              "-Upostgres",
              "-Ascram-sha-256",
              "-EUTF8",
              "--locale=C",
              "--pwfile=/dev/stdin"),
          RandomSecrets.random(32) + "\n");
      String password = RandomSecrets.random(32);
      run(
          programs.command("postgres", "--single", "-D" + data, "-cexit_on_error=on", "postgres"),
          "create role %s login password '%s'%ncreate database simpan owner %s%n"
              .formatted(ROLE, password, ROLE));
      Files.writeString(
          data.resolve(PASSWORD_FILE),
          password,
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.SYNC);
      Files.move(data, home.cluster(), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  private static void run(ProcessBuilder command, String input)
      throws StartupException, IOException, InterruptedException {
    var process = command.start();
    try (var stdin = process.getOutputStream()) {
      stdin.write(input.getBytes(UTF_8));
    } catch (IOException e) {
      // It has failed already, and its output says why.
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new StartupException("start.postgres-failed", cause(output));
    }
  }

  /**
   * Starts Postgres again whenever it ends. That covers a crash, and the seconds after {@code kill
   * -9} in which the previous postmaster still holds its lock file.
   */
  private void keepRunning() {
    var command =
        programs
            .command(
                "postgres",
                "-D" + data,
                "-p" + port,
                "-clisten_addresses=127.0.0.1",
                "-cunix_socket_directories=",
                "-clog_checkpoints=off",
                // The default would keep a gibibyte of log after one large upload.
                "-cmax_wal_size=256MB",
                "-cfsync=on")
            .redirectOutput(Redirect.appendTo(log.toFile()));
    try {
      while (true) {
        runOnce(command);
        exits.incrementAndGet();
        Thread.sleep(RESTART_PAUSE_MS);
      }
    } catch (InterruptedException e) {
      // Closed.
    }
  }

  private void runOnce(ProcessBuilder command) throws InterruptedException {
    try {
      var postgres = command.start();
      try {
        postgres.waitFor();
      } catch (InterruptedException e) {
        // SIGINT is Postgres's fast, clean shutdown.
        new ProcessBuilder("sh", "-c", "kill -INT " + postgres.pid()).start();
        postgres.waitFor();
        throw e;
      }
    } catch (IOException e) {
      System.err.println(UiLanguage.ENGLISH.say("start.postgres-failed", e));
    }
  }

  private void awaitConnections() throws StartupException, IOException, InterruptedException {
    var deadline = Instant.now().plus(PATIENCE);
    while (true) {
      try {
        login().connect().close();
        return;
      } catch (SQLException e) {
        if (exits.get() >= MAX_FAILED_STARTS || Instant.now().isAfter(deadline)) {
          String logged = Files.exists(log) ? new String(Files.readAllBytes(log), UTF_8) : "";
          throw new StartupException("start.postgres-failed", cause(e + "\n" + logged));
        }
        Thread.sleep(30);
      }
    }
  }

  /** The last line that reports an error, else the last line. */
  private static String cause(String output) {
    var lines = output.strip().lines().toList();
    return lines.stream()
        .filter(line -> line.contains("FATAL") || line.contains("error"))
        .reduce((earlier, later) -> later)
        .orElse(lines.isEmpty() ? "" : lines.get(lines.size() - 1));
  }
}

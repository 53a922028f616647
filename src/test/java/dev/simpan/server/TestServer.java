package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.database.DatabaseLogin;
import dev.simpan.server.database.Home;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;

/** The packaged server as a process of its own, with its real private Postgres and sandbox. */
public final class TestServer implements AutoCloseable {
  public static final Path ROOT = Path.of(System.getProperty("simpan.root"));
  public static final String ADMIN_PASSWORD = "admin-password-for-tests";

  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static TestServer shared;
  private static TestServer searching;

  private final Path folder;
  private final int port = freePort();
  private final Map<String, String> environment = new HashMap<>();
  private Path root = ROOT;
  private Path checkout = ROOT;
  private List<String> wrapper = List.of();
  private Process process;
  private Path log;

  public TestServer() {
    try {
      // A 0700 folder, as a home directory may be.
      folder = Files.createTempDirectory("simpan-test-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    environment.put("SIMPAN_HOME", home().toString());
    environment.put("SIMPAN_PORT", Integer.toString(port));
    environment.put("SIMPAN_ADMIN_PASSWORD", ADMIN_PASSWORD);
    environment.put("SIMPAN_SLOTS", "2");
    environment.put("SIMPAN_POOL_MIB", "0");
    environment.put("SIMPAN_RATE_LIMITS", "off");
    environment.put("SIMPAN_SEARCH_SECONDS", "0");
    environment.put("LC_ALL", "C.UTF-8");
  }

  /** One server for all tests that leave the bundled problems and the server's settings alone. */
  public static synchronized TestServer shared() {
    if (shared == null) {
      shared = untilExit(new TestServer().with("SIMPAN_POOL_MIB", "80"));
    }
    return shared;
  }

  /** The same for tests that need explanations. With one slot, a search must give way. */
  public static synchronized TestServer searching() {
    if (searching == null) {
      searching =
          untilExit(new TestServer().with("SIMPAN_SEARCH_SECONDS", "12").with("SIMPAN_SLOTS", "1"));
    }
    return searching;
  }

  private static TestServer untilExit(TestServer server) {
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    return server.start();
  }

  /** Sets a variable for the next start. The empty string counts as unset. */
  public TestServer with(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  /** With the slots, pool and searches of a real installation. */
  public TestServer withDefaults() {
    environment.keySet().removeIf(name -> name.matches("SIMPAN_(SLOTS|POOL_MIB|SEARCH_SECONDS)"));
    return this;
  }

  /** Takes the bundled problems from {@code problems/} in another folder. */
  public TestServer withRoot(Path other) {
    root = other;
    return this;
  }

  /** Runs what was built in another checkout, with the bundled problems of that one. */
  public TestServer builtIn(Path other) {
    checkout = other;
    return withRoot(other);
  }

  /** With no bundled problem and no sandbox, which starts sooner. */
  public TestServer forAccountsAlone() throws IOException {
    Files.createDirectories(folder.resolve("problems"));
    return withRoot(folder).with("SIMPAN_SLOTS", "0");
  }

  /** Puts the home and the boxes' files on a small disk that only this server has. */
  public TestServer onDiskOf(int mebibytes) {
    String size = Long.toString((long) mebibytes << 20);
    wrapper =
        List.of(
            "bwrap",
            "--dev-bind",
            "/",
            "/",
            "--die-with-parent",
            "--size",
            size,
            "--tmpfs",
            folder.toString());
    return with("SIMPAN_WORK_DIR", folder.toString());
  }

  public Path home() {
    Path home = folder.resolve("home");
    return wrapper.isEmpty() || process == null
        ? home
        : Path.of("/proc/" + process.children().findFirst().orElseThrow().pid() + "/root" + home);
  }

  boolean runsTodaysCode() {
    return checkout.equals(ROOT);
  }

  public int port() {
    return port;
  }

  public String url(String path) {
    return "http://127.0.0.1:" + port + path;
  }

  public ProcessHandle process() {
    return process.toHandle();
  }

  /** Starts it, and waits until it has printed its address. */
  public TestServer start() {
    return start("serve", "is running at");
  }

  public TestServer startWorker() {
    return start("worker", "has joined");
  }

  /** Uses another server's database and bundled problems. */
  public TestServer joining(TestServer other) {
    DatabaseLogin login = other.database();
    return withRoot(other.root)
        .with("SIMPAN_DB_URL", login.url())
        .with("SIMPAN_DB_USER", login.user())
        .with("SIMPAN_DB_PASSWORD", login.password());
  }

  private TestServer start(String command, String announcement) {
    launch(command);
    Awaitility.await()
        .atMost(PATIENCE)
        .until(() -> !process.isAlive() || output().contains(announcement));
    assertThat(process.isAlive()).as("The server runs. It said:%n%s", output()).isTrue();
    return this;
  }

  /** Runs a command to its end, and gives its exit status. */
  public int run(String... arguments) {
    launch(arguments);
    return awaitExit();
  }

  /** Sends a signal such as {@code INT} or {@code KILL}, and gives the exit status. */
  public int stop(String signal) {
    signal(process.pid(), signal);
    return awaitExit();
  }

  public static void signal(long pid, String signal) {
    try {
      new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid).start().onExit().join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** All that the latest process has printed. */
  public String output() {
    return read(log);
  }

  /** The login of its private cluster, while that runs. */
  public DatabaseLogin database() {
    Path cluster = new Home(home()).cluster();
    String databasePort = read(cluster.resolve("postmaster.pid")).lines().toList().get(3);
    return new DatabaseLogin(
        "jdbc:postgresql://127.0.0.1:" + databasePort + "/simpan",
        "simpan",
        read(cluster.resolve("simpan.password")));
  }

  /** The first column of each row that a statement gives. */
  public List<String> query(String sql) {
    try (var connection = database().connect();
        var rows = connection.createStatement().executeQuery(sql)) {
      var values = new ArrayList<String>();
      while (rows.next()) {
        values.add(rows.getString(1));
      }
      return values;
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void close() {
    if (!Files.exists(folder)) {
      return;
    }
    if (process != null && process.isAlive()) {
      stop("TERM");
    }
    if (log != null && output().contains("ERROR")) {
      // The cause of a failed test is often here.
      System.err.println(output());
    }
    try {
      new Home.Scratch(folder).close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void launch(String... arguments) {
    var command =
        new ArrayList<>(
            List.of(
                "env",
                "--default-signal=INT",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + checkout.resolve("setup/java.options"),
                "-Dsimpan.root=" + root,
                "-jar",
                checkout.resolve("target/quarkus-app/quarkus-run.jar").toString()));
    command.addAll(0, wrapper);
    command.addAll(List.of(arguments));
    try {
      log = Files.createTempFile(folder, "output", ".log");
      var builder =
          new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
      builder.environment().keySet().removeIf(name -> name.startsWith("SIMPAN_"));
      builder.environment().putAll(environment);
      builder.environment().values().removeIf(String::isEmpty);
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int awaitExit() {
    return process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join().exitValue();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int freePort() {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.simpan.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.security.auth.module.UnixSystem;
import dev.simpan.server.config.StartupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** The programs of one PostgreSQL version that is installed on this host. */
record PostgresPrograms(Path folder, int version) {
  private static final Path DEBIAN_VERSIONS = Path.of("/usr/lib/postgresql");
  private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

  static PostgresPrograms newest() throws StartupException, IOException {
    return installed("postgres").stream()
        .max(Comparator.comparingInt(PostgresPrograms::version))
        .orElseThrow(() -> new StartupException("start.postgres-missing"));
  }

  /**
   * A client program, of the nearest version that is not older than the server's. An older one
   * refuses the server, and a newer {@code pg_restore} may send settings that it does not know.
   */
  static String client(String program, int serverVersion) throws IOException {
    return installed(program).stream()
        .filter(programs -> programs.version() >= serverVersion)
        .min(Comparator.comparingInt(PostgresPrograms::version))
        .map(programs -> programs.folder().resolve(program).toString())
        .orElse(program);
  }

  /** A cluster opens only with the major version that made it. */
  static PostgresPrograms forCluster(Path cluster) throws StartupException, IOException {
    int version = Integer.parseInt(Files.readString(cluster.resolve("PG_VERSION")).strip());
    return installed("postgres").stream()
        .filter(programs -> programs.version() == version)
        .findFirst()
        .orElseThrow(() -> new StartupException("start.postgres-version", cluster, version));
  }

  /**
   * A command that stops when the thread that starts it ends. It gets a session of its own, so that
   * Ctrl-C reaches only the server, which stops the database last.
   */
  ProcessBuilder command(String program, String... arguments) {
    var command = new ArrayList<>(List.of("setsid"));
    if (new UnixSystem().getUid() == 0) {
      // Postgres refuses to run as root. This only relabels root, so it is no sandbox.
      command.addAll(List.of("unshare", "--user", "--map-user=65534", "--map-group=65534"));
    }
    command.addAll(List.of("setpriv", "--pdeathsig", "INT", folder.resolve(program).toString()));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).directory(new File("/")).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  private static List<PostgresPrograms> installed(String program) throws IOException {
    var folders = new ArrayList<Path>();
    if (Files.isDirectory(DEBIAN_VERSIONS)) {
      try (var versions = Files.list(DEBIAN_VERSIONS)) {
        versions.forEach(version -> folders.add(version.resolve("bin")));
      }
    }
    for (String folder : System.getenv().getOrDefault("PATH", "").split(":")) {
      folders.add(Path.of(folder));
    }
    var found = new ArrayList<PostgresPrograms>();
    for (Path folder : folders) {
      if (Files.isExecutable(folder.resolve(program))) {
        var process = new ProcessBuilder(folder.resolve(program).toString(), "-V").start();
        var version = VERSION.matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
        if (version.find()) {
          found.add(new PostgresPrograms(folder, Integer.parseInt(version.group(1))));
        }
      }
    }
    return found;
  }
}

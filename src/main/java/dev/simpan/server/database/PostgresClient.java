package dev.simpan.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.simpan.server.config.StartupException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.postgresql.Driver;

/** One run of {@code pg_dump} or {@code pg_restore} on a database. */
final class PostgresClient implements AutoCloseable {
  /** The JDBC driver's names for a connection's settings, and libpq's. */
  private static final Map<String, String> VARIABLES =
      Map.of(
          "PGHOST", "PGHOST",
          "PGPORT", "PGPORT",
          "user", "PGUSER",
          "password", "PGPASSWORD",
          "options", "PGOPTIONS");

  private final String program;
  private final LibpqTls tls;
  private final Process process;
  private final CompletableFuture<String> errors;

  /** The password travels in the environment, which other users cannot read. */
  PostgresClient(DatabaseLogin login, String program, String... arguments)
      throws StartupException, IOException {
    Properties settings = requireNonNull(Driver.parseURL(login.url(), login.properties()));
    int version = (int) Sql.connecting(login).number("show server_version_num") / 10_000;
    var command =
        new ArrayList<>(List.of(PostgresPrograms.client(program, version), "--no-password"));
    command.add("--dbname=" + settings.getProperty("PGDBNAME"));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command);
    // The driver heeds no other, and one such as PGSSLMODE or PGSERVICE could weaken the
    // connection.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("PG") && !name.equals("PGPASSFILE"));
    VARIABLES.forEach(
        (name, variable) ->
            Optional.ofNullable(settings.getProperty(name))
                .ifPresent(value -> builder.environment().put(variable, value)));
    this.program = program;
    this.tls = new LibpqTls(settings);
    try {
      builder.environment().putAll(tls.variables());
      this.process = builder.start();
    } catch (StartupException | IOException e) {
      tls.close();
      throw e;
    }
    this.errors =
        CompletableFuture.supplyAsync(
            () -> process.errorReader(UTF_8).lines().collect(Collectors.joining(" ")));
  }

  OutputStream input() {
    return process.getOutputStream();
  }

  InputStream output() {
    return process.getInputStream();
  }

  void await() throws StartupException, InterruptedException {
    if (process.waitFor() != 0) {
      throw new StartupException("backup.tool-failed", program, errors.join());
    }
  }

  @Override
  public void close() throws IOException {
    process.destroy();
    tls.close();
  }
}

package dev.simpan.server.database;

import dev.simpan.server.config.Environment;
import dev.simpan.server.config.StartupException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.postgresql.Driver;
import org.postgresql.PGConnection;

/** How to reach the database. */
public record DatabaseLogin(String url, String user, String password) {
  private static final long MAX_CLOCK_OFFSET_MS = 4_000;

  /** The database that {@code SIMPAN_DB_URL} names, if it names one. */
  public static Optional<DatabaseLogin> from(Map<String, String> environment)
      throws StartupException {
    var config = Environment.read(DatabaseConfig.class, environment);
    return config
        .dbUrl()
        .map(
            url ->
                new DatabaseLogin(url, config.dbUser().orElse(""), config.dbPassword().orElse("")));
  }

  Properties properties() {
    var properties = new Properties();
    if (!user.isEmpty()) {
      properties.setProperty("user", user);
    }
    properties.setProperty("password", password);
    properties.setProperty("tcpKeepAlive", "true");
    return properties;
  }

  /** A connection outside any pool. */
  public Connection connect() throws SQLException {
    var connection = new Driver().connect(url, properties());
    if (connection == null) {
      throw new SQLException("expected jdbc:postgresql://HOST:PORT/DATABASE");
    }
    return connection;
  }

  /** Finds a wrong address or password before the server starts, to report it in one line. */
  public void check() throws StartupException {
    try (var connection = connect()) {
      String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
      if (!"UTF8".equals(encoding)) {
        throw new StartupException("start.database-encoding", String.valueOf(encoding));
      }
    } catch (SQLException e) {
      throw new StartupException(
          "start.database-unreachable", String.valueOf(e.getMessage()).replace('\n', ' '));
    }
  }

  /** Workers time each other's heartbeats, so a clock that is off makes live ones look dead. */
  public void requireSameTime(Clock clock) throws StartupException {
    String query = "select extract(epoch from clock_timestamp()) * 1000";
    long offMs =
        Sql.connecting(this)
            .first(query, row -> Math.abs(row.getLong(1) - clock.millis()))
            .orElseThrow();
    if (offMs > MAX_CLOCK_OFFSET_MS) {
      throw new StartupException("start.clock-off", offMs / 1000);
    }
  }

  /** Leaves out the password, which a URL may also hold. */
  @Override
  public String toString() {
    return "Login[" + user + "]";
  }
}

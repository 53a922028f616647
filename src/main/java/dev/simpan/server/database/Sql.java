package dev.simpan.server.database;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Plain SQL, for work on many rows at once and for what only Postgres can say. It joins the
 * caller's transaction, but does not see changes to entities that are not flushed yet.
 */
@Singleton
public class Sql {
  private static final String BOUND = "/*bound*/";
  private static final Pattern ARGUMENT =
      Pattern.compile("(?<literal>'[^']*+')|\\?|" + Pattern.quote(BOUND) + "(?<id>-?\\d+)");

  private final DataSource source;

  Sql(DataSource source) {
    this.source = source;
  }

  /** For a command that runs without the server. Each statement connects and commits by itself. */
  public static Sql connecting(DatabaseLogin login) {
    var source = new PGSimpleDataSource();
    source.setUrl(login.url());
    if (!login.user().isEmpty()) {
      source.setUser(login.user());
    }
    if (!login.password().isEmpty()) {
      source.setPassword(login.password());
    }
    return new Sql(source);
  }

  /** Turns the current row into a value. */
  @FunctionalInterface
  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Runs a statement, and returns how many rows it changed. */
  public int execute(String sql, @Nullable Object... arguments) {
    try (var connection = source.getConnection();
        var statement = prepare(connection, sql, arguments)) {
      statement.execute();
      return statement.getUpdateCount();
    } catch (SQLException e) {
      throw new DatabaseException(e);
    }
  }

  public <T> List<T> list(String sql, Row<T> reader, @Nullable Object... arguments) {
    try (var connection = source.getConnection();
        var statement = prepare(connection, sql, arguments);
        var rows = statement.executeQuery()) {
      var values = new ArrayList<T>();
      while (rows.next()) {
        values.add(reader.read(rows));
      }
      return values;
    } catch (SQLException e) {
      throw new DatabaseException(e);
    }
  }

  public <T> Optional<T> first(String sql, Row<T> reader, @Nullable Object... arguments) {
    return list(sql, reader, arguments).stream().findFirst();
  }

  /** Of rows with equal keys, the last counts. */
  public <K, V> Map<K, V> map(String sql, Row<K> key, Row<V> value, @Nullable Object... arguments) {
    var map = new HashMap<K, V>();
    list(sql, row -> Map.entry(key.read(row), value.read(row)), arguments)
        .forEach(entry -> map.put(entry.getKey(), entry.getValue()));
    return map;
  }

  /** An array as it stands between quotes, for a condition that is put together as text. */
  public static String ids(Stream<Long> ids) {
    return ids.map(String::valueOf).collect(Collectors.joining(",", "{", "}"));
  }

  /**
   * An id for a condition that is put together as text. It is sent as an argument, so that a whole
   * class shares one statement, which Postgres need not parse and plan for each of them.
   */
  public static String bound(long id) {
    return BOUND + id;
  }

  /** The one number that a query such as {@code select count(*)} gives. */
  public long number(String sql, @Nullable Object... arguments) {
    return first(sql, row -> row.getLong(1), arguments).orElseThrow();
  }

  /** One field of each item, as an array for {@code unnest}. */
  public static <T> String[] column(Collection<T> items, Function<T, ?> field) {
    return items.stream().map(field).map(String::valueOf).toArray(String[]::new);
  }

  /** Puts each {@link #bound} id among the arguments. */
  private static PreparedStatement prepareWithIds(
      Connection connection, String sql, @Nullable Object... arguments) throws SQLException {
    Iterator<@Nullable Object> given = Arrays.asList(arguments).iterator();
    var all = new ArrayList<@Nullable Object>();
    var plain = new StringBuilder();
    Matcher found = ARGUMENT.matcher(sql);
    while (found.find()) {
      if (found.group("literal") == null) {
        all.add(found.group("id") == null ? given.next() : Long.valueOf(found.group("id")));
        found.appendReplacement(plain, "?");
      }
    }
    return prepareAsItIs(connection, found.appendTail(plain).toString(), all.toArray());
  }

  private static PreparedStatement prepare(
      Connection connection, String sql, @Nullable Object... arguments) throws SQLException {
    return sql.contains(BOUND)
        ? prepareWithIds(connection, sql, arguments)
        : prepareAsItIs(connection, sql, arguments);
  }

  private static PreparedStatement prepareAsItIs(
      Connection connection, String sql, @Nullable Object... arguments) throws SQLException {
    var statement = connection.prepareStatement(sql);
    for (int i = 0; i < arguments.length; i++) {
      // The driver takes no Instant.
      statement.setObject(
          i + 1,
          arguments[i] instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : arguments[i]);
    }
    return statement;
  }
}

package dev.simpan.server.stored;

import static dev.simpan.server.stored.JsonFormat.each;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored form of a check's {@link Findings}. */
public record StoredFindings(List<Entry> errors, List<Entry> warnings) {
  public static final JsonFormat<Findings> FORMAT =
      JsonFormat.of(1, StoredFindings.class, StoredFindings::of, StoredFindings::restore);

  /**
   * Picks the little that a list shows out of the column {@code findings}. Postgres's JSON refuses
   * an escaped NUL.
   */
  public static final String SUMMARY_COLUMNS =
      """
      replace(findings, '\\u0000', '\\u2400')::json #>> '{errors,0}' as first_error,
      json_array_length(replace(findings, '\\u0000', '\\u2400')::json -> 'warnings') as warning_count
      """;

  public static @Nullable Fault firstErrorIn(ResultSet row) throws SQLException {
    return JsonFormat.maybe(
        row.getString("first_error"), json -> JsonFormat.parse(json, Entry.class).restore());
  }

  public static StoredFindings of(Findings it) {
    return new StoredFindings(each(it.errors(), Entry::of), each(it.warnings(), Entry::of));
  }

  public Findings restore() {
    return new Findings(each(errors, Entry::restore), each(warnings, Entry::restore));
  }

  record Entry(String file, int line, StoredMessage message) {
    static Entry of(Fault fault) {
      return new Entry(fault.file(), fault.line(), StoredMessage.of(fault.message()));
    }

    Fault restore() {
      return new Fault(file, line, message.restore());
    }
  }
}

package dev.simpan.server.database;

import dev.simpan.core.sandbox.host.FullDisk;
import jakarta.transaction.RollbackException;
import java.sql.SQLException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Tells a fault that passes, and would hit any work, from a fault of the work itself. */
public final class Outage {
  /** Connection lost, transaction cancelled or timed out, out of resources, shutting down. */
  private static final Pattern PASSING_STATES = Pattern.compile("08...|25P03|40...|53...|57P..");

  private Outage() {}

  public static boolean caused(Throwable failure) {
    // The pool's own errors, such as having no connection to give, carry no state.
    return FullDisk.caused(failure)
        || refusals(failure)
            .map(SQLException::getSQLState)
            .anyMatch(state -> state == null || PASSING_STATES.matcher(state).matches());
  }

  /** Whether Postgres rolled the transaction back, as in a deadlock. The work may be the cause. */
  public static boolean isConflict(Throwable failure) {
    return refusals(failure).anyMatch(e -> String.valueOf(e.getSQLState()).startsWith("40"));
  }

  /** The most telling words in a failure: Postgres's own, if it has said any. */
  public static String causeOf(Throwable failure) {
    return ExceptionUtils.getRootCauseMessage(
        refusals(failure).<Throwable>map(e -> e).findFirst().orElse(failure));
  }

  private static Stream<SQLException> refusals(Throwable failure) {
    return ExceptionUtils.stream(failure)
        .flatMap(
            cause -> {
              // The transaction manager attaches the reason for a failed commit as suppressed.
              if (cause instanceof RollbackException) {
                return Stream.of(cause.getSuppressed()).flatMap(Outage::refusals);
              }
              return cause instanceof SQLException refusal ? Stream.of(refusal) : Stream.empty();
            });
  }
}

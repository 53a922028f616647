package dev.simpan.server.database;

import dev.simpan.core.sandbox.FullDisk;
import jakarta.transaction.RollbackException;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Tells a fault that passes, and would hit any work, from a fault of the work itself. */
public final class Outage {
  /** Connection lost, transaction cancelled or timed out, out of resources, shutting down. */
  private static final Pattern PASSING_STATES = Pattern.compile("08...|25P03|40...|53...|57P..");

  private Outage() {}

  public static boolean caused(Throwable failure) {
    return FullDisk.caused(failure)
        || ExceptionUtils.getThrowableList(failure).stream().anyMatch(Outage::passes);
  }

  private static boolean passes(Throwable cause) {
    if (cause instanceof SQLException refused) {
      // The pool's own errors, such as having no connection to give, carry no state.
      return refused.getSQLState() == null
          || PASSING_STATES.matcher(refused.getSQLState()).matches();
    }
    return cause instanceof RollbackException;
  }
}

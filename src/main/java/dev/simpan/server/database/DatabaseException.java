package dev.simpan.server.database;

import java.sql.SQLException;

/** Postgres refused a statement or could not be reached. */
public final class DatabaseException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  DatabaseException(SQLException cause) {
    super(cause);
  }
}

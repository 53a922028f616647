package dev.simpan.server.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.TestServer;
import org.junit.jupiter.api.Test;

class SqlIT {
  private static final Sql SQL = Sql.connecting(TestServer.shared().database());

  @Test
  void aBoundIdTakesItsPlaceAmongTheArguments() {
    String query =
        "select concat(?, 'it''s ? $1', %s, ?, %s)".formatted(Sql.bound(7), Sql.bound(-1));

    assertThat(SQL.first(query, row -> row.getString(1), "a", "b")).contains("ait's ? $17b-1");
  }
}

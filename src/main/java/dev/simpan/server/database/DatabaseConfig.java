package dev.simpan.server.database;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/** Where an installation's data is. It is read before Quarkus starts, which needs the database. */
@ConfigMapping(prefix = "simpan")
public interface DatabaseConfig {
  Optional<String> home();

  /** Without one, the home has a private cluster. */
  Optional<String> dbUrl();

  Optional<String> dbUser();

  Optional<String> dbPassword();
}

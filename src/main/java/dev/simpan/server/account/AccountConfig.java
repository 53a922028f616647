package dev.simpan.server.account;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/** The settings of accounts. */
@ConfigMapping(prefix = "simpan")
public interface AccountConfig {
  /** It is read only when the database has no admin yet. */
  Optional<String> adminPassword();
}

package dev.simpan.server.publishing;

import io.smallrye.config.ConfigMapping;
import java.nio.file.Path;

/** The settings of publishing. */
@ConfigMapping(prefix = "simpan")
public interface PublishingConfig {
  /** The folder that holds the bundled {@code problems/}. The launcher sets it. */
  Path root();
}

package dev.simpan.server.config;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.ConfigValidationException;
import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.Locale;
import java.util.Map;

/**
 * Reads a feature's {@link ConfigMapping} before Quarkus starts, so that a wrong value is named in
 * one line. {@code simpan.search-seconds} is the variable {@code SIMPAN_SEARCH_SECONDS}. Every
 * setting is optional, since an empty variable counts as unset.
 */
public final class Environment {
  private Environment() {}

  public static <T> T read(Class<T> mapping, Map<String, String> variables)
      throws StartupException {
    try {
      return new SmallRyeConfigBuilder()
          .withSources(new EnvConfigSource(variables, EnvConfigSource.ORDINAL))
          .withMapping(mapping)
          .build()
          .getConfigMapping(mapping);
    } catch (ConfigValidationException e) {
      // The library gives a converter's words only at the end of its own.
      String said = e.getProblem(0).getMessage().replaceFirst("(?s)^.*? being converted ", "");
      throw new StartupException(Message.verbatim(said));
    }
  }

  /** For a converter to throw. */
  public static IllegalArgumentException invalid(String key, Object... arguments) {
    return new IllegalArgumentException(UiLanguage.of(Locale.getDefault()).say(key, arguments));
  }
}

package dev.simpan.server.config;

import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.Expressions;
import org.jspecify.annotations.Nullable;

/**
 * Has Quarkus read Simpan's variables as commands do: from the environment and not from a {@code
 * .env} file, and without expanding what looks like {@code ${name}} in a password or a path.
 */
public final class LiteralSettings implements ConfigSourceInterceptor {
  private static final long serialVersionUID = 1L;

  @Override
  public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
    if (!name.regionMatches(true, 0, "simpan", 0, "simpan".length())) {
      return context.proceed(name);
    }
    ConfigValue value = Expressions.withoutExpansion(() -> context.proceed(name));
    return value != null && String.valueOf(value.getConfigSourceName()).contains(".env")
        ? null
        : value;
  }
}

package dev.simpan.server.stored;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.server.database.PlainJson;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of value is kept in a text column. It is not {@code jsonb}, which refuses NUL.
 *
 * <p>The stored form is a record of its own, so the value's class can change freely. A released
 * field keeps its name and meaning. A field that a row lacks reads as an empty list, 0, false or
 * null, so a new field needs only that default. Raise the version where older code must not read
 * the new rows.
 */
public final class JsonFormat<T> {
  /** A row without one is of version 1. */
  private static final Pattern VERSION = Pattern.compile("\\{\"version\":(\\d{1,9}),");

  private static final ObjectMapper MAPPER = mapper();

  private final int version;
  private final Function<T, Object> store;
  private final Function<String, T> restore;

  private JsonFormat(int version, Function<T, Object> store, Function<String, T> restore) {
    this.version = version;
    this.store = store;
    this.restore = restore;
  }

  public static <T, F> JsonFormat<T> of(
      int version, Class<F> form, Function<T, F> store, Function<F, T> restore) {
    return new JsonFormat<>(version, store::apply, json -> restore.apply(parse(json, form)));
  }

  public String write(T value) {
    return "{\"version\":" + version + "," + PlainJson.write(store.apply(value)).substring(1);
  }

  public T read(String json) {
    Matcher written = VERSION.matcher(json);
    if (written.lookingAt() && Integer.parseInt(written.group(1)) > version) {
      throw new IllegalStateException("A newer Simpan has stored this. Upgrade every node.");
    }
    return restore.apply(json);
  }

  /** Converts each item, to or from its stored form. */
  public static <A, B> List<B> each(List<A> items, Function<A, B> conversion) {
    return items.stream().map(conversion).toList();
  }

  /** Converts a value that may be absent. */
  public static <A, B> @Nullable B maybe(@Nullable A value, Function<A, B> conversion) {
    return value == null ? null : conversion.apply(value);
  }

  static <F> F parse(String json, Class<F> form) {
    try {
      return MAPPER.readValue(json, form);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ObjectMapper mapper() {
    var mapper = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    for (Class<?> type : List.of(List.class, Map.class)) {
      mapper.configOverride(type).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
    }
    return mapper;
  }
}

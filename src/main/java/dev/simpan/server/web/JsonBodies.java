package dev.simpan.server.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.simpan.core.text.SafeText;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a request's JSON strictly, so that a misspelt field is named and not passed over. */
public final class JsonBodies {
  private static final int MAX_NAME_BYTES = 100;
  private static final JsonMapper MAPPER =
      JsonMapper.builder().disable(MapperFeature.ALLOW_COERCION_OF_SCALARS).build();

  private JsonBodies() {}

  /** A field that is left out is null. */
  public static <T> T read(@Nullable JsonNode body, Class<T> type) {
    if (body == null || !body.isObject()) {
      throw Refusal.invalid("web.no-object");
    }
    try {
      return MAPPER.treeToValue(body, type);
    } catch (UnrecognizedPropertyException e) {
      throw Refusal.invalid("web.unknown-field", pathOf(e));
    } catch (JsonMappingException e) {
      throw Refusal.invalid("web.bad-field", pathOf(e));
    } catch (JsonProcessingException e) {
      throw Refusal.invalid("web.malformed");
    }
  }

  public static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw Refusal.invalid("web.missing-field", field);
    }
    return value;
  }

  private static String pathOf(JsonMappingException fault) {
    return SafeText.of(
        fault.getPath().stream()
            .map(step -> requireNonNullElse(step.getFieldName(), "" + step.getIndex()))
            .collect(Collectors.joining(".")),
        MAX_NAME_BYTES);
  }
}

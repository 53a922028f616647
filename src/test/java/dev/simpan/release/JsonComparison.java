package dev.simpan.release;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds what a program that read a release's JSON would miss in today's. New fields are fine. */
final class JsonComparison {
  private static final Pattern PROSE = Pattern.compile(".*/(message|detail)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private JsonComparison() {}

  static List<String> losses(JsonNode released, JsonNode today) {
    var losses = new ArrayList<String>();
    compare("", released, today, losses);
    return losses;
  }

  private static void compare(String path, JsonNode released, JsonNode today, List<String> losses) {
    if (released.isObject() && today.isObject()) {
      for (var field : released.properties()) {
        compare(path + "/" + field.getKey(), field.getValue(), today.path(field.getKey()), losses);
      }
    } else if (released.isArray() && today.isArray() && released.size() == today.size()) {
      for (int i = 0; i < released.size(); i++) {
        compare(path + "/" + i, released.get(i), today.get(i), losses);
      }
    } else if (!agree(path, released, today)) {
      losses.add(
          "%s is %s, and was %s".formatted(path, today.isMissingNode() ? "gone" : today, released));
    }
  }

  private static boolean agree(String path, JsonNode released, JsonNode today) {
    String text = released.asText();
    if (text.equals("<any>")) {
      return !today.isMissingNode();
    }
    if (text.matches("<(string|number|array)>")) {
      return text.equals("<" + today.getNodeType().name().toLowerCase(Locale.ROOT) + ">");
    }
    if (PROSE.matcher(path).matches() && released.isTextual() && today.isTextual()) {
      // A message may be reworded, but not lose its figures.
      return (text.isEmpty() || !today.asText().isEmpty())
          && numbers(today.asText()).containsAll(numbers(text));
    }
    return released.equals(today);
  }

  private static List<String> numbers(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group).toList();
  }
}

package dev.simpan.server.change;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.stored.JsonFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The stored form of a {@link Change}: its {@code kind}, and the fields of that kind. */
public final class StoredChange {
  public static final JsonFormat<Change> FORMAT =
      JsonFormat.of(1, JsonNode.class, StoredChange::store, StoredChange::restore);

  private static final ObjectMapper TREES = new ObjectMapper();

  private record Kind<C extends Change>(
      String name,
      Class<C> type,
      Function<C, Map<String, ?>> fields,
      Function<JsonNode, C> reader) {
    JsonNode store(Change change) {
      ObjectNode stored = TREES.valueToTree(fields.apply(type.cast(change)));
      return stored.put("kind", name);
    }
  }

  private static final List<Kind<?>> KINDS =
      List.of(
          new Kind<>("add-tests", TestChange.Add.class, it -> Map.of(), it -> new TestChange.Add()),
          new Kind<>(
              "type-test",
              TestChange.Typed.class,
              it -> Map.of("name", it.name(), "input", it.input()),
              it -> new TestChange.Typed(text(it, "name"), text(it, "input"))),
          new Kind<>(
              "generate-tests",
              TestChange.Generate.class,
              it -> Map.of("count", it.count(), "seed", it.seed()),
              it -> new TestChange.Generate(it.path("count").asInt(), it.path("seed").asLong())),
          new Kind<>(
              "replace-test",
              TestChange.Replace.class,
              it -> Map.of("name", it.name()),
              it -> new TestChange.Replace(text(it, "name"))),
          new Kind<>(
              "remove-tests",
              TestChange.Remove.class,
              it -> Map.of("names", it.names()),
              it -> new TestChange.Remove(names(it))),
          new Kind<>(
              "mark-tests",
              TestChange.Mark.class,
              it -> Map.of("names", it.names(), "sample", it.sample()),
              it -> new TestChange.Mark(names(it), it.path("sample").asBoolean())),
          new Kind<>(
              "set-limits",
              SettingChange.SetLimits.class,
              it -> Map.of("limits", fields(it.limits())),
              it -> new SettingChange.SetLimits(limits(it))),
          new Kind<>(
              "set-statement",
              SettingChange.SetStatement.class,
              it ->
                  Map.of("tongue", it.uiLanguage(), "title", it.title(), "markdown", it.markdown()),
              it ->
                  new SettingChange.SetStatement(
                      uiLanguage(it), text(it, "title"), text(it, "markdown"))),
          new Kind<>(
              "edit",
              PartChange.Edit.class,
              it -> Map.of("names", it.removed()),
              it -> new PartChange.Edit(names(it))),
          new Kind<>(
              "set-format",
              PartChange.SetFormat.class,
              it -> Map.of("text", it.text()),
              it -> new PartChange.SetFormat(text(it, "text"))),
          new Kind<>(
              "copy",
              PackageChange.Copy.class,
              it -> Map.of("slug", it.slug()),
              it -> new PackageChange.Copy(text(it, "slug"))),
          new Kind<>(
              "set-visible",
              LegacySwitch.SetVisible.class,
              it -> Map.of("visible", it.visible()),
              it -> new LegacySwitch.SetVisible(it.path("visible").asBoolean())),
          new Kind<>(
              "set-explained",
              LegacySwitch.SetExplained.class,
              it -> Map.of("explained", it.explained()),
              it -> new LegacySwitch.SetExplained(it.path("explained").asBoolean())),
          new Kind<>(
              "bundle",
              PackageChange.Bundle.class,
              it -> Map.of("fingerprint", it.fingerprint()),
              it -> new PackageChange.Bundle(text(it, "fingerprint"))),
          new Kind<>(
              "import",
              PackageChange.Import.class,
              it -> Map.of("fileName", it.fileName()),
              it -> new PackageChange.Import(text(it, "fileName"))),
          new Kind<>(
              "compose",
              PackageChange.Compose.class,
              it ->
                  Map.of(
                      "tongue", it.uiLanguage(),
                      "title", it.title(),
                      "markdown", it.markdown(),
                      "limits", fields(it.limits()),
                      "language", it.language(),
                      "solution", it.solution(),
                      "sample", it.sample()),
              it ->
                  new PackageChange.Compose(
                      uiLanguage(it),
                      text(it, "title"),
                      text(it, "markdown"),
                      limits(it),
                      text(it, "language"),
                      text(it, "solution"),
                      text(it, "sample"))));

  private StoredChange() {}

  private static JsonNode store(Change change) {
    return kind(kind -> kind.type().isInstance(change)).store(change);
  }

  private static Change restore(JsonNode stored) {
    return kind(kind -> kind.name().equals(text(stored, "kind"))).reader().apply(stored);
  }

  private static Kind<?> kind(Predicate<Kind<?>> wanted) {
    return KINDS.stream().filter(wanted).findFirst().orElseThrow();
  }

  private static String text(JsonNode stored, String field) {
    return stored.path(field).asText();
  }

  private static List<String> names(JsonNode stored) {
    return stored.path("names").valueStream().map(JsonNode::asText).toList();
  }

  private static UiLanguage uiLanguage(JsonNode stored) {
    return UiLanguage.valueOf(text(stored, "tongue"));
  }

  private static Map<String, Integer> fields(Limits limits) {
    return Map.of(
        "timeMs",
        limits.timeMs(),
        "memoryMiB",
        limits.memoryMiB(),
        "outputMiB",
        limits.outputMiB());
  }

  private static Limits limits(JsonNode stored) {
    JsonNode limits = stored.path("limits");
    return new Limits(
        limits.path("timeMs").asInt(),
        limits.path("memoryMiB").asInt(),
        limits.path("outputMiB").asInt());
  }
}

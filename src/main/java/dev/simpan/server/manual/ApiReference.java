package dev.simpan.server.manual;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.problem.statement.Statements;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The OpenAPI description, laid out for reading. Each {@code html} is rendered and sanitised. */
@Singleton
public class ApiReference {
  private static final String SOURCE = "/META-INF/openapi.yaml";

  private final JsonNode document;

  ApiReference() throws IOException {
    try (var source = ApiReference.class.getResourceAsStream(SOURCE)) {
      document = new YAMLMapper().readTree(source);
    }
  }

  public record Topic(String name, List<Route> routes) {}

  public record Route(
      String id,
      String method,
      String path,
      String summary,
      String html,
      boolean needsToken,
      List<Entry> parameters,
      List<Entry> body,
      List<Entry> responses) {}

  public record Shape(String name, List<Entry> fields) {}

  /** A parameter, body, response or field. Its shape, if not empty, names the one that it holds. */
  public record Entry(String name, String type, String shape, boolean required, String html) {}

  public String introduction() {
    return html(document.path("info"));
  }

  public List<Topic> topics() {
    var routes = new LinkedHashMap<String, List<Route>>();
    document.path("tags").forEach(tag -> routes.put(tag.path("name").asText(), new ArrayList<>()));
    for (var path : document.path("paths").properties()) {
      for (var method : path.getValue().properties()) {
        JsonNode operation = method.getValue();
        routes
            .computeIfAbsent(operation.path("tags").path(0).asText(), tag -> new ArrayList<>())
            .add(route(method.getKey(), path.getKey(), operation));
      }
    }
    return routes.entrySet().stream().map(tag -> new Topic(tag.getKey(), tag.getValue())).toList();
  }

  public List<Shape> shapes() {
    return document
        .at("/components/schemas")
        .propertyStream()
        .filter(schema -> schema.getValue().has("properties"))
        .map(schema -> new Shape(schema.getKey(), fields(schema.getValue())))
        .toList();
  }

  private Route route(String method, String path, JsonNode operation) {
    return new Route(
        operation.path("operationId").asText(),
        method.toUpperCase(Locale.ROOT),
        path,
        operation.path("summary").asText(),
        html(operation),
        operation.path("security").valueStream().noneMatch(JsonNode::isEmpty),
        operation.path("parameters").valueStream().map(this::parameter).toList(),
        operation
            .at("/requestBody/content")
            .propertyStream()
            .flatMap(content -> fields(resolved(content.getValue().path("schema"))).stream())
            .toList(),
        operation.path("responses").propertyStream().map(this::response).toList());
  }

  private Entry parameter(JsonNode reference) {
    JsonNode parameter = resolved(reference);
    boolean required = parameter.path("required").asBoolean();
    return entry(parameter.path("name").asText(), parameter.path("schema"), required, parameter);
  }

  private Entry response(Map.Entry<String, JsonNode> status) {
    JsonNode response = resolved(status.getValue());
    return entry(status.getKey(), response.findPath("content").findPath("schema"), false, response);
  }

  private List<Entry> fields(JsonNode schema) {
    var required = schema.path("required").valueStream().map(JsonNode::asText).toList();
    return schema
        .path("properties")
        .propertyStream()
        .map(f -> entry(f.getKey(), f.getValue(), required.contains(f.getKey()), f.getValue()))
        .toList();
  }

  private Entry entry(String name, JsonNode schema, boolean required, JsonNode described) {
    return new Entry(name, type(schema), shape(schema), required, html(described));
  }

  private String type(JsonNode schema) {
    if (schema.has("$ref")) {
      return shape(schema).isEmpty() ? type(resolved(schema)) : shape(schema);
    }
    if (schema.has("items")) {
      return type(schema.get("items")) + "[]";
    }
    if (schema.has("contentMediaType")) {
      return "file";
    }
    JsonNode kinds = schema.path(schema.has("enum") ? "enum" : "type");
    Stream<String> alternatives =
        Stream.concat(
            kinds.valueStream().map(JsonNode::asText),
            schema.path("oneOf").valueStream().map(this::type));
    return kinds.isTextual() ? kinds.asText() : alternatives.collect(Collectors.joining(" | "));
  }

  /** The object that a schema refers to. An enumeration is none, as it is shown in place. */
  private String shape(JsonNode schema) {
    JsonNode referring = schema.findParent("$ref");
    return referring != null && resolved(referring).has("properties")
        ? referring.get("$ref").asText().replaceFirst(".*/", "")
        : "";
  }

  private JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
  }

  private static String html(JsonNode described) {
    return Statements.markdown(described.path("description").asText(), "/");
  }
}

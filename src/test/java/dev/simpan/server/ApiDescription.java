package dev.simpan.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Holds every reply of the API, in every test, to {@code openapi.yaml}. */
final class ApiDescription {
  private static final JsonNode DOCUMENT = read();
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

  private ApiDescription() {}

  static void check(HttpReply reply) {
    var request = reply.response().request();
    String call = request.method() + " " + request.uri().getRawPath() + " " + reply.status();
    JsonNode responses = responsesOf(request.method(), request.uri().getRawPath());
    JsonNode described = resolved(responses.path(Integer.toString(reply.status())));
    if (described.isMissingNode() && reply.status() >= 400) {
      described = DOCUMENT.at("/components/responses/Other");
    }
    assertThat(described.isObject()).as("%s is described", call).isTrue();
    if (!described.has("content")) {
      assertThat(reply.response().body()).as(call).isEmpty();
      return;
    }
    String type = reply.header("Content-Type").split(";")[0];
    assertThat(described.path("content").has(type)).as("%s gives %s", call, type).isTrue();
    if (type.endsWith("json")) {
      JsonNode schema = described.path("content").path(type).path("schema");
      assertThat(SCHEMAS.computeIfAbsent(schema, ApiDescription::compile).validate(reply.json()))
          .as(call)
          .isEmpty();
    }
  }

  private static JsonNode responsesOf(String method, String path) {
    return DOCUMENT
        .path("paths")
        .propertyStream()
        .filter(route -> path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
        .map(route -> route.getValue().path(method.toLowerCase(Locale.ROOT)).path("responses"))
        .findFirst()
        .orElse(DOCUMENT.path("no such route"));
  }

  private static Schema compile(JsonNode schema) {
    ObjectNode standalone = schema.deepCopy();
    standalone.putObject("components").set("schemas", DOCUMENT.at("/components/schemas"));
    return REGISTRY.getSchema(standalone);
  }

  private static JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asText().substring(1)) : node;
  }

  /** Here a field that is not described is a fault, though clients must allow for new ones. */
  private static JsonNode read() {
    try {
      JsonNode document =
          new YAMLMapper().readTree(ApiDescription.class.getResource("/META-INF/openapi.yaml"));
      close(document.at("/components/schemas"));
      return document;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void close(JsonNode node) {
    node.forEach(ApiDescription::close);
    if (node instanceof ObjectNode schema && schema.has("properties")) {
      schema.put("additionalProperties", false);
    }
  }
}

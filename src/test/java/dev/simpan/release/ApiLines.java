package dev.simpan.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An OpenAPI document as a line for each parameter, field and value of an enum. */
final class ApiLines {
  private final JsonNode document;

  ApiLines(Path file) throws IOException {
    document = new YAMLMapper().readTree(file.toFile());
  }

  Stream<String> all() {
    var lines = Stream.<String>builder();
    for (var path : document.path("paths").properties()) {
      for (var operation : path.getValue().properties()) {
        String route = operation.getKey() + " " + path.getKey();
        of(operation.getValue()).forEach(line -> lines.add(route + " " + line));
      }
    }
    return lines.build();
  }

  private Stream<String> of(JsonNode operation) {
    Stream<String> parameters =
        operation
            .path("parameters")
            .valueStream()
            .map(this::resolved)
            .map(given -> given.path("in").asText() + " " + given.path("name").asText());
    Stream<String> replies =
        operation
            .path("responses")
            .propertyStream()
            .filter(reply -> reply.getKey().matches("2..|default"))
            .flatMap(reply -> body(reply.getKey(), reply.getValue()));
    return Stream.of(parameters, body("body", operation.path("requestBody")), replies)
        .flatMap(lines -> lines);
  }

  private Stream<String> body(String name, JsonNode body) {
    return resolved(body)
        .path("content")
        .propertyStream()
        .flatMap(
            type ->
                Stream.concat(
                    Stream.of(name + " " + type.getKey()),
                    fields(name + " ", type.getValue().path("schema"))));
  }

  private Stream<String> fields(String path, JsonNode reference) {
    JsonNode schema = resolved(reference);
    JsonNode type = schema.path("type");
    String types =
        (type.isArray() ? type.valueStream() : Stream.of(type))
            .map(JsonNode::asText)
            .collect(Collectors.joining("|"));
    return Stream.of(
            Stream.of(path + ": " + types).filter(line -> !types.isEmpty() && !path.endsWith(" ")),
            schema.path("enum").valueStream().map(value -> path + " = " + value.asText()),
            schema.path("oneOf").valueStream().flatMap(choice -> fields(path, choice)),
            schema.has("items") ? fields(path + "[]", schema.path("items")) : Stream.<String>of(),
            schema
                .path("properties")
                .propertyStream()
                .flatMap(field -> fields(path + "." + field.getKey(), field.getValue())))
        .flatMap(lines -> lines);
  }

  private JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
  }
}

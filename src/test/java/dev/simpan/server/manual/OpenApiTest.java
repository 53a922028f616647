package dev.simpan.server.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.server.Routes;
import dev.simpan.server.assignment.AssignmentJson;
import dev.simpan.server.bulletin.ClarificationApi;
import dev.simpan.server.catalog.PolicyChange;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.course.CourseApi;
import dev.simpan.server.grade.GradeApi;
import dev.simpan.server.web.ErrorResponses;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Role;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the description to the compiled routes and their records. */
class OpenApiTest {
  /** What a route makes of a body that it takes as a tree, by the name of its method. */
  private static final Map<String, Class<?>> READ_BY_HAND =
      Map.of(
          "change",
          PolicyChange.class,
          "confirm",
          PartChange.SetFormat.class,
          "createCourse",
          CourseApi.NewCourse.class,
          "setMember",
          CourseApi.NewMember.class,
          "putAssignment",
          AssignmentJson.Sent.class,
          "extend",
          AssignmentJson.SentTimes.class,
          "override",
          GradeApi.NewScore.class,
          "setFinal",
          GradeApi.Finality.class,
          "askOrAnnounce",
          ClarificationApi.NewClarification.class,
          "answerQuestion",
          ClarificationApi.NewAnswer.class);

  private static final Map<Class<?>, String> SCALARS =
      Map.of(
          String.class, "string",
          Instant.class, "string",
          int.class, "integer",
          Integer.class, "integer",
          long.class, "integer",
          Long.class, "integer",
          double.class, "number",
          Double.class, "number",
          boolean.class, "boolean");

  private static JsonNode document;

  @BeforeAll
  static void read() throws IOException {
    document = new YAMLMapper().readTree(OpenApiTest.class.getResource("/META-INF/openapi.yaml"));
  }

  static Stream<Routes.Row> routes() throws IOException {
    return Routes.table().stream().filter(row -> row.route().contains(" /api/"));
  }

  @Test
  void itDescribesEveryRouteAndNoOther() {
    var described = new ArrayList<String>();
    for (var path : document.path("paths").properties()) {
      names(path.getValue())
          .forEach(verb -> described.add(verb.toUpperCase(Locale.ROOT) + " " + path.getKey()));
    }

    assertThat(described)
        .containsExactlyInAnyOrderElementsOf(
            Routes.methods().keySet().stream().filter(route -> route.contains(" /api/")).toList());
    assertThat(document.findValuesAsText("operationId"))
        .hasSameSizeAs(described)
        .doesNotHaveDuplicates();
  }

  @Test
  void everyReferenceLeadsSomewhere() {
    assertThat(document.findValuesAsText("$ref"))
        .isNotEmpty()
        .allMatch(reference -> document.at(reference.substring(1)).isObject());
  }

  @Test
  void theSharedSchemasAreTheServersOwn() {
    assertThat(texts(document.at("/components/schemas/Language/enum")))
        .containsExactlyInAnyOrderElementsOf(Languages.all().stream().map(Language::id).toList());
    assertShape(
        document.at("/components/schemas/ProblemDetails"), ErrorResponses.ProblemDetails.class);
  }

  @ParameterizedTest
  @MethodSource("routes")
  void whatIsSentIsDescribed(Routes.Row row) {
    Method method = Routes.methods().get(row.route());
    JsonNode operation = operation(row);

    assertThat(operation.path("summary").asText()).isNotBlank();
    assertThat(operation.path("parameters").valueStream().map(OpenApiTest::resolved))
        .map(parameter -> parameter.path("in").asText() + " " + parameter.path("name").asText())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(method.getParameters()).flatMap(OpenApiTest::place).toList());
    Consumes consumes = method.getAnnotation(Consumes.class);
    JsonNode content = operation.at("/requestBody/content");
    assertThat(names(content)).isEqualTo(consumes == null ? List.of() : List.of(consumes.value()));
    assertThat(content).allMatch(body -> !body.at("/schema/properties").isEmpty());
    if (content.has(MediaType.APPLICATION_JSON)) {
      assertThat(names(content.findPath("properties"))).isEqualTo(components(body(method)));
    }
    boolean open = method.getAnnotation(MinimumRole.class).value() == Role.VISITOR;
    assertThat(operation.at("/security/0").toString()).isEqualTo(open ? "{}" : "{\"bearer\":[]}");
  }

  @ParameterizedTest
  @MethodSource("routes")
  void whatComesBackIsDescribed(Routes.Row row) {
    Method method = Routes.methods().get(row.route());
    JsonNode responses = operation(row).path("responses");

    assertThat(names(responses))
        .containsAll(row.statuses().stream().map(String::valueOf).toList())
        .anyMatch(status -> status.startsWith("2"));
    assertThat(responses.has("413")).isEqualTo(method.isAnnotationPresent(MaxBody.class));
    for (var response : responses.properties()) {
      JsonNode content = resolved(response.getValue()).path("content");
      if (!response.getKey().startsWith("2")) {
        assertThat(names(content)).containsExactly("application/problem+json");
      } else if (method.getReturnType() == void.class) {
        assertThat(content).isEmpty();
      } else if (method.getReturnType() == Response.class) {
        assertThat(content.findPath("schema")).isNotEmpty();
      } else {
        assertShape(content.findPath("schema"), method.getGenericReturnType());
      }
    }
  }

  private static void assertShape(JsonNode reference, Type type) {
    JsonNode schema = resolved(reference.has("oneOf") ? reference.at("/oneOf/0") : reference);
    if (type instanceof ParameterizedType generic) {
      Type argument = generic.getActualTypeArguments()[0];
      if (generic.getRawType() == CompletionStage.class) {
        assertShape(schema, argument);
      } else if (generic.getRawType() == Map.class) {
        assertShape(schema.path("additionalProperties"), generic.getActualTypeArguments()[1]);
      } else if (generic.getRawType() == List.class || generic.getRawType() == Iterable.class) {
        assertShape(schema.path("items"), argument);
      } else {
        assertShape(schema, generic.getRawType());
        assertShape(schema.at("/properties/items/items"), argument);
      }
    } else if (!(type instanceof TypeVariable)) {
      assertClass(schema, (Class<?>) type);
    }
  }

  private static void assertClass(JsonNode schema, Class<?> type) {
    if (type.isEnum()) {
      assertThat(texts(schema.path("enum"))).hasToString(Arrays.toString(type.getEnumConstants()));
    } else if (type.isRecord()) {
      JsonNode properties = schema.path("properties");
      assertThat(names(properties)).as("%s", type).isEqualTo(components(type));
      for (RecordComponent component : type.getRecordComponents()) {
        JsonNode property = properties.path(nameOf(component));
        assertShape(property, component.getGenericType());
        assertThat(property.findValues("type").toString().contains("null"))
            .as("%s of %s may be null", component, type)
            .isEqualTo(component.getAnnotatedType().isAnnotationPresent(Nullable.class));
      }
    } else {
      assertThat(schema.path("type").toString()).as("%s", schema).contains(SCALARS.get(type));
    }
  }

  private static Class<?> body(Method method) {
    Class<?> type = method.getParameterTypes()[0];
    return type == JsonNode.class ? READ_BY_HAND.get(method.getName()) : type;
  }

  private static JsonNode operation(Routes.Row row) {
    String[] route = row.route().split(" ");
    return document.path("paths").path(route[1]).path(route[0].toLowerCase(Locale.ROOT));
  }

  private static Stream<String> place(Parameter parameter) {
    return Stream.concat(
        Stream.ofNullable(parameter.getAnnotation(PathParam.class)).map(p -> "path " + p.value()),
        Stream.ofNullable(parameter.getAnnotation(QueryParam.class))
            .map(q -> "query " + q.value()));
  }

  private static JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
  }

  private static List<String> components(Class<?> type) {
    return Stream.of(type.getRecordComponents()).map(OpenApiTest::nameOf).toList();
  }

  private static String nameOf(RecordComponent component) {
    JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
    return renamed == null ? component.getName() : renamed.value();
  }

  private static List<String> names(JsonNode object) {
    return object.propertyStream().map(Map.Entry::getKey).toList();
  }

  private static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }
}

package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The routes of the compiled server, named as in {@code GET /problems/{slug}}. */
public final class Routes {
  private static final int PEOPLE = 7;
  private static final Map<String, Method> METHODS = find();

  private Routes() {}

  /** A line of {@code routes.txt}. */
  public record Row(String route, List<Integer> statuses) {}

  public static Map<String, Method> methods() {
    return Collections.unmodifiableMap(METHODS);
  }

  public static List<Row> table() throws IOException {
    try (var table = Routes.class.getResourceAsStream("routes.txt")) {
      return new String(table.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> List.of(line.split(" +")))
          .map(
              w ->
                  new Row(
                      w.get(PEOPLE) + " " + w.get(PEOPLE + 1),
                      w.subList(0, PEOPLE).stream().map(Integer::valueOf).toList()))
          .toList();
    }
  }

  private static Map<String, Method> find() {
    var routes = new TreeMap<String, Method>();
    new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.simpan.server")
            .stream()
            .filter(type -> type.isAnnotatedWith(Path.class))
            .flatMap(type -> Stream.of(type.reflect().getDeclaredMethods()))
            .forEach(method -> add(method, routes));
    return routes;
  }

  private static void add(Method method, Map<String, Method> routes) {
    for (var annotation : method.getAnnotations()) {
      HttpMethod verb = annotation.annotationType().getAnnotation(HttpMethod.class);
      if (verb != null) {
        Path own = method.getAnnotation(Path.class);
        String path =
            method.getDeclaringClass().getAnnotation(Path.class).value()
                + (own == null ? "" : own.value());
        routes.put(verb.value() + " " + path.replace("//", "/").replaceAll(":[^}]*}", "}"), method);
      }
    }
  }
}

package dev.simpan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The compiler, then a process for each test, with no sandbox. Only for our own sources. */
record BarePipeline(List<Path> inputs, Path folder) {
  static final String JAVA_HOME =
      System.getenv().getOrDefault("SIMPAN_JAVA_HOME", System.getProperty("java.home"));

  private static final Path JDK = Path.of(JAVA_HOME, "bin");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^public (?:final )?class (\\w+)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package (.*);");

  /** With the inputs that the server judges on. */
  static BarePipeline of(Client admin, String slug, Path folder) throws IOException {
    var inputs = new ArrayList<Path>();
    JsonNode problem = admin.get("/api/v1/problems/" + slug).json();
    int count = problem.path("testCount").asInt();
    for (int number = 1; number <= count; number++) {
      var input =
          admin.get(
              "/admin/problems/%s/revisions/%s/tests/%d.in"
                  .formatted(slug, problem.path("revision"), number));
      inputs.add(Files.write(folder.resolve(slug + number), input.expect(200).response().body()));
    }
    return new BarePipeline(inputs, folder);
  }

  void judge(String fileName, String source) {
    List<String> command = fileName.endsWith(".java") ? java(source) : other(fileName, source);
    for (Path input : inputs) {
      run(new ProcessBuilder(command).redirectInput(input.toFile()));
    }
  }

  private List<String> java(String source) {
    String main = found(PACKAGE, source).map(name -> name + ".").orElse("") + className(source);
    return List.of(JDK + "/java", "-cp", compile(source).toString(), main);
  }

  private List<String> other(String fileName, String source) {
    try {
      String file =
          Files.writeString(Files.createTempDirectory(folder, "source").resolve(fileName), source)
              .toString();
      if (fileName.endsWith(".py")) {
        return List.of("/usr/bin/python3", file);
      }
      run(new ProcessBuilder("/usr/bin/g++", "-std=gnu++20", "-O2", "-o", file + ".out", file));
      return List.of(file + ".out");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path compile(String source) {
    try {
      Path classes = Files.createTempDirectory(folder, "classes");
      Path file = Files.writeString(classes.resolve(className(source) + ".java"), source);
      run(new ProcessBuilder(JDK + "/javac", "-d", classes.toString(), file.toString()));
      return classes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String className(String source) {
    return found(PUBLIC_CLASS, source).orElse("Solution");
  }

  private static Optional<String> found(Pattern pattern, String source) {
    return pattern.matcher(source).results().findFirst().map(match -> match.group(1));
  }

  private static void run(ProcessBuilder command) {
    try {
      var process =
          command.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD).start();
      assertThat(process.waitFor()).as("%s", command.command()).isZero();
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}

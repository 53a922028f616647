package dev.simpan.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;

/**
 * Variants of one of this repository's own solutions, compiled together and run in the test's JVM.
 * That is some hundred times quicker than judging each.
 */
final class InProcessPrograms {
  private final Path folder;
  private final String className;

  InProcessPrograms(Path folder, String className, List<String> sources) throws IOException {
    this.folder = folder;
    this.className = className;
    var arguments = new ArrayList<>(List.of("-proc:none", "-XDstringConcat=inline", "-cp", ""));
    for (int index = 0; index < sources.size(); index++) {
      Path file = Files.createDirectory(folder.resolve("v" + index)).resolve(className + ".java");
      Files.writeString(file, "package v" + index + "; " + sources.get(index));
      arguments.add(file.toString());
    }
    var errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }

  /** The output, or nothing after a crash. A new class loader gives each run new static fields. */
  Optional<String> run(int index, String input) throws IOException, ReflectiveOperationException {
    InputStream standardIn = System.in;
    PrintStream standardOut = System.out;
    var output = new ByteArrayOutputStream();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
      System.setOut(new PrintStream(output, true, UTF_8));
      loader
          .loadClass("v" + index + "." + className)
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
      return Optional.of(output.toString(UTF_8));
    } catch (InvocationTargetException crash) {
      return Optional.empty();
    } finally {
      System.setIn(standardIn);
      System.setOut(standardOut);
    }
  }
}

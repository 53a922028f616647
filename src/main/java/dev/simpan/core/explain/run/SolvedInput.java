package dev.simpan.core.explain.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.engine.GeneratedInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A valid input and its answer. */
public record SolvedInput(String input, String expected) {
  public static SolvedInput of(TestCase test) throws IOException {
    return new SolvedInput(read(test.input()), read(test.answer()));
  }

  public static SolvedInput of(GeneratedInput sample) {
    return new SolvedInput(sample.input(), sample.answer());
  }

  TestCase writeTo(Path folder, List<String> checkerArguments) throws IOException {
    return new TestCase(
        "generated",
        false,
        Files.writeString(folder.resolve("input"), input),
        Files.writeString(folder.resolve("answer"), expected),
        checkerArguments);
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}

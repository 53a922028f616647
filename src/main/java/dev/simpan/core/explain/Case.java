package dev.simpan.core.explain;

import dev.simpan.core.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A valid input and its answer. */
record Case(String input, String expected) {
  TestCase writeTo(Path folder, List<String> checkerArguments) throws IOException {
    return new TestCase(
        "generated",
        false,
        Files.writeString(folder.resolve("input"), input),
        Files.writeString(folder.resolve("answer"), expected),
        checkerArguments);
  }
}

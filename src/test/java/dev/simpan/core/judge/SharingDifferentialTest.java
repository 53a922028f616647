package dev.simpan.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.core.explain.CourseProblems;
import dev.simpan.core.explain.WrongProgram;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.yaml.snakeyaml.Yaml;

/**
 * Every Java program of the project, right and wrong, gets the same verdicts with sharing on and
 * off.
 */
@Tag("full")
class SharingDifferentialTest {
  private static final Path ROOT = Path.of(System.getProperty("simpan.root"));
  private static final Path RESOURCES = ROOT.resolve("src/test/resources");
  private static final Limits LIMITS = new Limits(2000, 256, 8);

  /** A program that comes with one input gets it so many times. */
  private static final int REPEATS = 4;

  @TestFactory
  List<DynamicTest> thoseOfPackages() throws IOException {
    var tests = new ArrayList<DynamicTest>();
    for (Path folder :
        List.of(ROOT.resolve("problems"), ROOT.resolve("docs"), CourseProblems.FOLDER)) {
      for (Path yaml : find(folder, ".*/problem\\.yaml")) {
        for (Path file : find(yaml.getParent(), ".*/(submissions|uncaught)/.*\\.java")) {
          tests.add(
              DynamicTest.dynamicTest(
                  ROOT.relativize(file).toString(),
                  () ->
                      BothWays.judge(
                          TestCore.load(yaml.getParent()), java(Files.readString(file)))));
        }
      }
    }
    assertThat(tests).hasSizeGreaterThan(20);
    return tests;
  }

  @TestFactory
  Stream<DynamicTest> theRightOnesOfTheBenchmarksWhichShareIfTheyMay() throws IOException {
    return find(RESOURCES.resolve("explain"), ".*\\.java").stream()
        .map(
            file ->
                DynamicTest.dynamicTest(
                    file.getFileName().toString(),
                    () -> {
                      Problem problem = TestCore.bundled(file.getParent().getFileName().toString());
                      String text = Files.readString(file);
                      boolean listed =
                          !text.contains("FileDescriptor") && !text.contains("new Thread");
                      List<TestResult> results = BothWays.judge(problem, java(text)).tests();
                      assertThat(results.stream().anyMatch(TestResult::shared)).isEqualTo(listed);
                    }));
  }

  @TestFactory
  Stream<DynamicTest> theWrongOnesOfTheBenchmarks() throws IOException {
    return WrongProgram.all().stream()
        .filter(wrong -> wrong.program().endsWith(".java"))
        .map(
            wrong ->
                DynamicTest.dynamicTest(
                    wrong.mistake(), () -> BothWays.judge(wrong.problem(), wrong.source())));
  }

  @TestFactory
  List<DynamicTest> thoseOfCausesAndHints() throws IOException {
    var tests = new ArrayList<DynamicTest>();
    for (Path file : find(RESOURCES.resolve("causes"), ".*\\.yaml")) {
      for (JsonNode entry : read(file)) {
        if (entry.path("language").asText().equals("java")) {
          tests.add(
              repeated(
                  entry.path("name").asText(),
                  entry.path("source").asText(),
                  entry.path("input").asText() + "\n",
                  entry.path("answer").asText()));
        }
      }
    }
    for (JsonNode hint : read(ROOT.resolve("src/main/resources/languages/hints/java.yaml"))) {
      JsonNode example = hint.path("example");
      String source = example.path("source").asText();
      String mended = source.replace(example.at("/fix/0").asText(), example.at("/fix/1").asText());
      for (String text : List.of(source, mended)) {
        tests.add(
            repeated(
                hint.path("key").asText(),
                text,
                example.path("input").asText("21\n"),
                example.path("prints").asText("42")));
      }
    }
    assertThat(tests).hasSizeGreaterThan(40);
    return tests;
  }

  private static DynamicTest repeated(String name, String source, String input, String answer) {
    return DynamicTest.dynamicTest(
        name,
        () ->
            BothWays.judge(
                BothWays.problem(
                    Collections.nCopies(REPEATS, input),
                    Collections.nCopies(REPEATS, answer),
                    LIMITS),
                java(source)));
  }

  private static JsonNode read(Path file) throws IOException {
    Object entries = new Yaml().load(Files.readString(file));
    return new ObjectMapper().valueToTree(entries);
  }

  private static Source java(String text) {
    return TestToolchain.source("java", text);
  }

  private static List<Path> find(Path folder, String pattern) throws IOException {
    try (var files = Files.walk(folder)) {
      return files.filter(file -> file.toString().matches(pattern)).sorted().toList();
    }
  }
}

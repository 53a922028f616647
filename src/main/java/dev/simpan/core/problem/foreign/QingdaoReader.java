package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.edit.DraftTest;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.problem.statement.StatementConverter;
import dev.simpan.core.problem.upload.NamedTests;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.TextDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Reads one problem of a QingdaoU export. */
record QingdaoReader(
    NavigableMap<String, Path> files,
    ConvertedPackage target,
    StatementConverter converter,
    FaultLog log) {
  private static final String SETTINGS = "problem.json";
  private static final String TESTS = "testcase/";

  /** Pictures are sometimes written into a statement. */
  private static final int MAX_SETTINGS_BYTES = 8 << 20;

  void read() throws ProblemException, IOException, InterruptedException {
    JsonNode problem = settings();
    if (!problem.has("title")) {
      throw new ProblemException("import.no-title", SETTINGS);
    }
    target.limits(
        problem.path("time_limit").asDouble(1000) / 1000,
        problem.path("memory_limit").asDouble(256));
    target.describe("keywords", problem.path("tags").valueStream().map(JsonNode::asText).toList());
    var statement = new HtmlStatement(target);
    statement.add("", textOf(problem.path("description")));
    statement.add("input", textOf(problem.path("input_description")));
    statement.add("output", textOf(problem.path("output_description")));
    statement.add("note", textOf(problem.path("hint")));
    statement.write(problem.path("title").asText(""), converter);
    for (JsonNode sample : problem.path("samples")) {
      target.typedSample(sample.path("input").asText(""), sample.path("output").asText(""));
    }
    readTests(problem);
    readPrograms(problem);
  }

  private JsonNode settings() throws ProblemException, IOException {
    Path file = requireNonNull(files.get(SETTINGS));
    if (Files.size(file) > MAX_SETTINGS_BYTES) {
      throw new ProblemException("package.file-too-large", MAX_SETTINGS_BYTES >> 20);
    }
    try {
      return new ObjectMapper().readTree(TextDecoder.decode(Files.readAllBytes(file)));
    } catch (JsonProcessingException e) {
      throw new ProblemException(
          "import.bad-json", SETTINGS, SafeText.of(e.getOriginalMessage(), 300));
    }
  }

  private static String textOf(JsonNode field) {
    String text = (field.isObject() ? field.path("value") : field).asText("");
    return field.path("format").asText().equals("markdown") ? "[md]" + text + "[/md]" : text;
  }

  private void readTests(JsonNode problem) throws IOException {
    var data = new TreeMap<String, Path>();
    files.forEach(
        (name, file) -> {
          if (name.startsWith(TESTS) && !name.equals(TESTS + "info")) {
            data.put(name.substring(TESTS.length()), file);
          }
        });
    var scores = new HashMap<Path, Double>();
    for (JsonNode test : problem.path("test_case_score")) {
      Path input = data.get(test.path("input_name").asText());
      if (input == null) {
        target.refuse(
            SETTINGS,
            "import.file-missing",
            SafeText.of(TESTS + test.path("input_name").asText(), 200));
      }
      scores.put(input, test.path("score").asDouble());
    }
    List<DraftTest> tests = NamedTests.in(data, log);
    var points = new HashMap<String, Double>();
    for (DraftTest test : tests) {
      String name =
          "secret/" + ConvertedPackage.numbered(points.size() + 1, tests.size(), test.name());
      points.put(
          target.test(name, test.input(), test.answer()), scores.getOrDefault(test.input(), 0.0));
    }
    if (problem.path("rule_type").asText().equalsIgnoreCase("OI")) {
      double total = points.values().stream().mapToDouble(each -> each).sum();
      var whole = new PointGroup(PointScheme.WHOLE, total, Aggregation.SUM, List.of(), List.of());
      boolean equal = Set.copyOf(points.values()).size() == 1;
      target.set(
          ScoringReader.KEY,
          (total > 0
                  ? PointScheme.of(List.of(whole), equal ? Map.of() : points)
                  : PointScheme.EQUAL_POINTS)
              .asSettings());
    }
  }

  private void readPrograms(JsonNode problem) throws IOException {
    var templates = new ArrayList<NamedLanguages.Template>();
    for (var template : problem.path("template").properties()) {
      JsonNode parts = template.getValue();
      templates.add(
          new NamedLanguages.Template(
              template.getKey(),
              parts.isTextual() ? parts.asText() : parts.path("prepend").asText(""),
              parts.path("template").asText(""),
              parts.path("append").asText("")));
    }
    NamedLanguages.addPrograms(
        target,
        problem
            .path("answers")
            .valueStream()
            .map(
                code ->
                    new NamedLanguages.Code(
                        code.path("language").asText(), code.path("code").asText()))
            .toList(),
        templates,
        log);
    JsonNode checker = problem.path("spj");
    if (checker.path("code").asText("").isBlank()) {
      target.set("comparison", "exact");
    } else {
      NamedLanguages.addJudgingProgram(
          target,
          "checker",
          Convention.QDUOJ,
          checker.path("language").asText(),
          checker.path("code").asText());
    }
  }
}

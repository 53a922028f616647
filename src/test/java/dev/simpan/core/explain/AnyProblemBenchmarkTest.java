package dev.simpan.core.explain;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Fails when explanations without an engine get worse: fewer, larger, invalid or misnamed. */
@Tag("full")
class AnyProblemBenchmarkTest {
  private static final long SEED = Long.getLong("seed", 1);
  private static final Duration ON_A_RIGHT_PROGRAM = Duration.ofSeconds(2);

  private final Explainer explainer = new Explainer(TestCore.get());
  private final SoftAssertions softly = new SoftAssertions();
  private final List<Long> sizes = new ArrayList<>();
  private final List<Long> waits = new ArrayList<>();
  private int wrong;
  private int nameable;
  private int named;
  private int right;

  /** What is true of a wrong program of the course. */
  record Label(
      String program, Verdict verdict, String mistake, List<String> names, List<Integer> line) {}

  @Test
  void wrongProgramsGetSmallValidCounterexamplesAndRightOnesNone() throws Exception {
    Path folder = Path.of(System.getProperty("packages", CourseProblems.FOLDER.toString()));
    var labels = new HashMap<Path, Label>();
    if (folder.equals(CourseProblems.FOLDER)) {
      for (Label label :
          new YAMLMapper()
              .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
              .readValue(CourseProblems.FOLDER.resolve("labels.yaml").toFile(), Label[].class)) {
        labels.put(CourseProblems.FOLDER.resolve(label.program()), label);
      }
    }
    for (Path location : PackageLayout.children(folder)) {
      if (Files.isDirectory(location)) {
        measure(location, labels);
      }
    }

    System.out.printf(
        "%d WA and RE programs, %d explained; median %d bytes, median %d ms; %d named of %d; %d right programs%n",
        wrong, sizes.size(), median(sizes), median(waits), named, nameable, right);
    softly.assertThat(sizes.size()).as("explained").isGreaterThanOrEqualTo(wrong * 85 / 100);
    softly.assertThat(median(sizes)).as("median bytes").isLessThanOrEqualTo(40);
    softly.assertThat(named).as("named").isGreaterThanOrEqualTo(nameable * 2 / 3);
    softly.assertAll();
  }

  private void measure(Path location, Map<Path, Label> labels) throws Exception {
    try (var work = TestCore.get().sandbox().newFolder()) {
      var loaded = TestCore.get().loader().load(location, work.path());
      if (loaded.problem().isEmpty()) {
        System.out.printf(
            "%s does not load: %s%n", location, TestPackages.english(loaded.findings().errors()));
        softly.assertThat(labels).as("%s loads", location).isEmpty();
        return;
      }
      Problem problem = loaded.problem().get();
      // As on a server, where the import has built the programs and the admin's page tried them.
      System.out.printf("%s: %s%n", location.getFileName(), explainer.readiness(problem));
      for (ExampleSubmission example : problem.definition().examples()) {
        Path file = location.resolve("submissions").resolve(example.name());
        if (Files.isRegularFile(file) && Languages.of(file).isPresent()) {
          measure(problem, location, file, example.expected(), labels.get(file));
        }
      }
      for (Path file : PackageLayout.children(location.resolve("uncaught"))) {
        explainWrong(problem, location, file, labels.get(file).verdict(), labels.get(file));
      }
    }
  }

  private void measure(
      Problem problem, Path location, Path file, ExpectedVerdict promised, Label label)
      throws Exception {
    if (label != null) {
      explainWrong(problem, location, file, label.verdict(), label);
    } else if (promised != ExpectedVerdict.TIME_LIMIT_EXCEEDED) {
      Verdict verdict =
          TestCore.get()
              .judge()
              .judge(problem, sourceOf(file), Priority.SUBMISSION, result -> {})
              .verdict();
      if (promised == ExpectedVerdict.ACCEPTED && verdict == Verdict.AC) {
        right++;
        Explanation explanation =
            explainer.explain(problem, sourceOf(file), verdict, ON_A_RIGHT_PROGRAM, SEED);
        softly.assertThat(explanation.counterexample()).as("%s", file).isNull();
      } else if (promised != ExpectedVerdict.ACCEPTED
          && (verdict == Verdict.WA || verdict == Verdict.RE)) {
        explainWrong(problem, location, file, verdict, null);
      }
    }
  }

  private void explainWrong(Problem problem, Path location, Path file, Verdict verdict, Label label)
      throws Exception {
    long start = System.nanoTime();
    Explanation explanation =
        explainer.explain(problem, sourceOf(file), verdict, Explainer.DEFAULT_EFFORT, SEED + wrong);
    long wait = Duration.ofNanos(System.nanoTime() - start).toMillis();
    Counterexample found = explanation.counterexample();
    List<String> name =
        Stream.ofNullable(found)
            .map(Counterexample::mistake)
            .flatMap(Stream::ofNullable)
            .map(NamedMistake::id)
            .toList();
    System.out.printf(
        "  %-28s %-3s %-5s %7d bytes %6d ms %5d runs line %2d %s %s%n",
        file.getFileName(),
        verdict,
        explanation.status(),
        found == null ? 0 : found.input().length(),
        wait,
        explanation.inputsTried(),
        found == null ? 0 : found.line(),
        name,
        explanation.growth().reading().map(said -> said.key() + said.arguments()).orElse(""));
    wrong += verdict == Verdict.TLE ? 0 : 1;
    if (found != null && verdict != Verdict.TLE) {
      sizes.add((long) found.input().length());
      waits.add(wait);
    }
    if (label != null) {
      nameable += label.names().isEmpty() ? 0 : 1;
      named += name.size();
      softly.assertThat(name).as(label.program()).isSubsetOf(label.names());
    }
    if (found != null && label != null) {
      softly
          .assertThat(CourseProblems.keepsTheRules(location, found.input()))
          .as(label.program())
          .isTrue();
      softly
          .assertThat(
              found.line() == 0 || (label.line() != null && label.line().contains(found.line())))
          .as("line %d of %s", found.line(), label.program())
          .isTrue();
    }
  }

  private static Source sourceOf(Path file) throws IOException {
    return new Source(
        PackageLayout.name(file), Languages.of(file).orElseThrow(), Files.readAllBytes(file));
  }

  private static long median(List<Long> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}

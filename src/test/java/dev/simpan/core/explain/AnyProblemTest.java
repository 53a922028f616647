package dev.simpan.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.growth.Growth;
import dev.simpan.core.explain.input.InputPools;
import dev.simpan.core.explain.input.PooledInputs;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Explanations where there is no engine. */
class AnyProblemTest {
  private static final String VALIDATOR = "input_validators/check.py";
  private static final String[] BY_FORMAT = {
    "simpan.yaml", "input_format: input.format", "input.format", Largest.FORMAT
  };
  private static final Duration AMPLE = Duration.ofMinutes(1);
  private static final Duration BRIEF = Duration.ofMillis(1500);

  private final Explainer explainer = new Explainer(TestCore.get());
  @TempDir Path temp;

  static Stream<List<String>> sources() {
    return Stream.of(
        List.of(BY_FORMAT),
        List.of(
            "simpan.yaml",
            "generator: {program: tools/gen.py, max_size: 50000}",
            "tools/gen.py",
            Largest.GENERATOR),
        List.of(VALIDATOR, Largest.VALIDATOR),
        List.of(
            "input_validators/check.ctd",
            "INT(1,50000,n) NEWLINE REP(n,SPACE) INT(-99,99) END NEWLINE"));
  }

  @ParameterizedTest
  @MethodSource("sources")
  void eachSourceOfInputsIsEnough(List<String> files) throws Exception {
    Problem problem = load(Largest.with(files.toArray(String[]::new)));

    Counterexample found = explain(problem, Largest.FROM_ZERO, AMPLE).counterexample();

    assertThat(Largest.numbersOf(found.input())).singleElement().matches(number -> number < 0);
    assertThat(found.expected()).isEqualTo(found.input().substring(2));
    assertThat(found.actual()).isEqualTo("0\n");
    assertThat(found.mistake()).isNull();
  }

  static Stream<Arguments> unvouched() {
    return Stream.of(
        Arguments.of(List.of(), "lacks something that vouches"),
        Arguments.of(
            List.of("input_validators/accept_all.py", "exit(42)"), "lacks something that vouches"),
        Arguments.of(List.of(VALIDATOR, "input()\nexit(42)"), "accept even nonsense"),
        Arguments.of(
            List.of(VALIDATOR, Largest.VALIDATOR, "input_validators/more.viva", "<n>;"),
            "more.viva"),
        Arguments.of(
            List.of(
                VALIDATOR, Largest.VALIDATOR, "submissions/accepted/right.py", Largest.FROM_ZERO),
            "fails the test secret/negative"));
  }

  @ParameterizedTest
  @MethodSource("unvouched")
  void withNothingToRelyOnThereIsNoSearchAndTheAdminLearnsWhy(List<String> files, String why)
      throws Exception {
    Problem problem = load(Largest.with(files.toArray(String[]::new)));

    assertThat(explain(problem, "print(0)", AMPLE).status()).isEqualTo(Explanation.Status.OFF);
    Readiness readiness = explainer.readiness(problem);
    assertThat(readiness.ready()).isFalse();
    assertThat(english(readiness.summary()) + english(readiness.remarks())).contains(why);
  }

  @Test
  void aWrongReferenceAccusesNobodyAndTheAdminIsTold() throws Exception {
    var files = Largest.with(BY_FORMAT);
    files.put(
        "submissions/accepted/a.py",
        "n = int(input())\nprint(max(map(int, input().split())) + (n == 2))");

    Explanation explanation = explain(load(files), Largest.RIGHT, BRIEF);

    assertThat(explanation.status()).isEqualTo(Explanation.Status.NONE);
    assertThat(english(explanation.disagreements()))
        .contains("accepted/a.py gives", "accepted/right.py gives");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 43})
  void anInputIsDroppedWhereTheCheckerFailsOrRejectsTheReference(int exitCode) throws Exception {
    var files = Largest.with(BY_FORMAT);
    files.put(
        "output_validator/check.py",
        """
        import sys
        if open(sys.argv[1]).readline() == "1\\n" and int(open(sys.argv[2]).read()) < 0: sys.exit(%d)
        sys.exit(42 if sys.stdin.read() == open(sys.argv[2]).read() else 43)
        """
            .formatted(exitCode));

    Counterexample found = explain(load(files), Largest.FROM_ZERO, AMPLE).counterexample();

    assertThat(Largest.numbersOf(found.input())).hasSize(2).allMatch(number -> number < 0);
  }

  @Test
  void aToleranceThatOnlyAGroupSetsHoldsForNewInputs() throws Exception {
    var files = new TreeMap<String, String>();
    Largest.with(BY_FORMAT)
        .forEach((name, text) -> files.put(name.replace("secret/", "secret/group/"), text));
    files.put("data/secret/test_group.yaml", "input_validator_args: []");
    files.put(
        "data/secret/group/test_group.yaml", "output_validator_args: [float_tolerance, '0.01']");

    Counterexample found =
        explain(load(files), "input()\nprint(max(0, *map(float, input().split())))", AMPLE)
            .counterexample();

    assertThat(Largest.numbersOf(found.input())).allMatch(number -> number < 0);
  }

  @Test
  @Tag("full")
  void aValidatorThatLoopsRefusesThatInput() throws Exception {
    String looping =
        Largest.VALIDATOR.replace(
            "sys.exit(", "while len(words) == 1 and words != ['5']: pass\nsys.exit(");

    Counterexample found =
        explain(load(Largest.with(VALIDATOR, looping)), Largest.FROM_ZERO, Explainer.DEFAULT_EFFORT)
            .counterexample();

    assertThat(Largest.numbersOf(found.input()))
        .hasSizeGreaterThan(1)
        .allMatch(number -> number < 0);
  }

  @Test
  void aGeneratorThatPrintsAHiddenTestDoesNotGiveItAway() throws Exception {
    String hidden = "40\n" + "-17 ".repeat(39) + "-17\n";
    var files =
        Largest.with("simpan.yaml", "generator: gen.py", "gen.py", "print(40)\nprint(*[-17] * 40)");
    assertThat(explain(load(files), Largest.FROM_ZERO, BRIEF).counterexample().input())
        .isEqualTo(hidden);

    files.putAll(Map.of("data/secret/same.in", hidden, "data/secret/same.ans", "-17\n"));
    assertThat(explain(load(files), Largest.FROM_ZERO, BRIEF).status())
        .isEqualTo(Explanation.Status.NONE);
  }

  @Test
  @Tag("full")
  void anAuthorsMistakeIsNamedForProgramsThatBehaveLikeItAndNoOthers() throws Exception {
    var files = Largest.with(BY_FORMAT);
    files.put("submissions/wrong_answer/zero.py", Largest.FROM_ZERO);
    files.merge(
        "simpan.yaml",
        "\nmistakes: [{id: from-zero, program: submissions/wrong_answer/zero.py, hint: {ko: 모두 음수일 수 있습니다.}}]",
        String::concat);
    Problem problem = load(files);
    String alike =
        "input()\nbest = 0\nfor a in input().split(): best = max(best, int(a))\nprint(best)";
    String wider = "input()\nprint(max(0, max(map(int, input().split())) // 2 * 2))";

    NamedMistake named = explain(problem, alike, AMPLE).counterexample().mistake();
    assertThat(named.id()).isEqualTo("from-zero");
    assertThat(UiLanguage.ENGLISH.say(named.hint())).isEqualTo("모두 음수일 수 있습니다.");
    assertThat(explain(problem, wider, Duration.ofSeconds(4)).counterexample().mistake()).isNull();
    assertThat(explainer.coverage(problem).tests())
        .filteredOn(row -> !row.caught().isEmpty())
        .extracting(RuleCoverage.Row::test)
        .containsExactly("secret/negative");
  }

  @Test
  void aSecondSearchTakesItsInputsFromThePool() throws Exception {
    Problem problem = load(Largest.with(BY_FORMAT));
    var pools = new InputPools();

    List<GeneratedInput> first = firstInputs(problem, pools, 1);

    assertThat(first).hasSize(10).doesNotHaveDuplicates();
    assertThat(firstInputs(problem, pools, 2)).isEqualTo(first);
    assertThat(firstInputs(problem, new InputPools(), 2)).isNotEqualTo(first);
  }

  @Test
  void whatCaughtOthersIsTriedFirstIfItIsValid() throws Exception {
    String rare = "input()\na = list(map(int, input().split()))\nprint(max(a) + (a == [37, -61]))";
    var order =
        new SearchOrder(
            python(rare), Verdict.WA, BRIEF, 1, List.of("3\n37 -61\n", "2\n37 -61\n"), "");

    assertThat(explainer.explain(load(Largest.with(BY_FORMAT)), order).counterexample().input())
        .isEqualTo("2\n37 -61\n");
  }

  @Test
  @Tag("full")
  void aSlowProgramGetsItsCurveBesideTheReferences() throws Exception {
    String quadratic =
        "input()\na = list(map(int, input().split()))\nprint([max(a) for _ in a][0])";

    Explanation explanation =
        explainer.explain(
            load(Largest.with(BY_FORMAT)),
            python(quadratic),
            Verdict.TLE,
            Duration.ofSeconds(10),
            1);

    List<Growth.Point> points = explanation.growth().points();
    assertThat(points).hasSizeGreaterThan(3).allMatch(point -> point.referenceMs() != null);
    assertThat(points).extracting(Growth.Point::inputBytes).isSorted().doesNotHaveDuplicates();
    assertThat(points)
        .filteredOn(Growth.Point::overLimit)
        .containsExactly(points.get(points.size() - 1));
    assertThat(explanation.counterexample().verdict()).isEqualTo(Verdict.TLE);
    assertThat(explanation.counterexample().mistake()).isNull();
  }

  private static List<GeneratedInput> firstInputs(Problem problem, InputPools pools, long seed)
      throws Exception {
    try (var inputs = PooledInputs.open(TestCore.get(), problem, pools, seed)) {
      return inputs.fresh(10, List.of());
    }
  }

  private Explanation explain(Problem problem, String program, Duration effort) throws Exception {
    return explainer.explain(problem, python(program), Verdict.WA, effort, 1);
  }

  private Problem load(Map<String, String> files) throws IOException {
    return TestCore.load(Largest.asZip(files).folderIn(temp));
  }

  private static Source python(String text) {
    return Source.of(Languages.byId("python").orElseThrow(), text);
  }

  private static String english(List<Message> messages) {
    return messages.stream().map(UiLanguage.ENGLISH::say).collect(Collectors.joining("\n"));
  }
}

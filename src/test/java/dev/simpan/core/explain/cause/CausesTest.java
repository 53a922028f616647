package dev.simpan.core.explain.cause;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CausesTest {
  private static final int PATIENT_MS = 20_000;

  @TempDir static Path temp;
  private static Problem problem;

  /**
   * An entry of {@code causes/*.yaml}. The line that is to be blamed ends in a comment "here".
   *
   * @param lines how often the input and the answer are repeated. The time limit is then set just
   *     below what the program takes, so that the speed of the host does not matter
   * @param says part of the notes. With neither this nor a mistake, nothing at all may be said
   */
  record Culprit(
      String name,
      String language,
      String input,
      String answer,
      int lines,
      @Nullable String tolerance,
      Verdict verdict,
      @Nullable String mistake,
      @Nullable String says,
      boolean quick,
      String source) {
    int line() {
      int marker = source.indexOf(" here\n");
      return marker < 0 ? 0 : SourceFile.lineAt(source, marker);
    }

    @Override
    public String toString() {
      return language + ": " + name;
    }
  }

  @BeforeAll
  static void load() throws IOException {
    problem = TestCore.load(TestPackages.doubling().folderIn(temp));
  }

  static List<Culprit> quick() throws IOException {
    return culprits().filter(Culprit::quick).toList();
  }

  static List<Culprit> others() throws IOException {
    return culprits().filter(culprit -> !culprit.quick()).toList();
  }

  private static Stream<Culprit> culprits() throws IOException {
    var culprits = new ArrayList<Culprit>();
    for (String kind : List.of("crashes", "overflows", "precision", "slow-io")) {
      try (var in = CausesTest.class.getResourceAsStream("/causes/" + kind + ".yaml")) {
        culprits.addAll(
            List.of(new ObjectMapper(new YAMLFactory()).readValue(in, Culprit[].class)));
      }
    }
    Pattern only = Pattern.compile(System.getProperty("only", ""));
    return culprits.stream().filter(culprit -> only.matcher(culprit.toString()).find());
  }

  @ParameterizedTest
  @MethodSource("quick")
  void theCommonCausesAreFound(Culprit culprit) throws Exception {
    check(culprit);
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("others")
  void everyCauseIsFoundAndNoNearMissIsNamed(Culprit culprit) throws Exception {
    check(culprit);
  }

  @Test
  void everyMessageIsInBothLanguages() throws IOException {
    assertThat(keys("ko")).isEqualTo(keys("en"));
  }

  private static Set<String> keys(String language) throws IOException {
    var messages = new Properties();
    try (var in =
        CausesTest.class.getResourceAsStream("/messages/cause_" + language + ".properties")) {
      messages.load(in);
    }
    return messages.stringPropertyNames();
  }

  private static void check(Culprit culprit) throws Exception {
    Cause cause = causeOf(culprit);

    NamedMistake mistake = cause.mistake();
    String notes =
        cause.notes().stream().map(UiLanguage.ENGLISH::say).collect(Collectors.joining(" "));
    assertThat(mistake == null ? null : mistake.id())
        .as("%s: %s", culprit, notes)
        .isEqualTo(culprit.mistake());
    assertThat(cause.line()).as("%s: %s", culprit, notes).isEqualTo(culprit.line());
    assertThat(notes).as("%s", culprit).doesNotContain("cause.", "{").hasSizeLessThan(400);
    if (culprit.says() != null) {
      assertThat(notes).as("%s", culprit).contains(culprit.says());
    } else if (mistake == null) {
      assertThat(cause).as("%s", culprit).isEqualTo(Cause.NONE);
    }
    if (mistake != null) {
      assertThat(UiLanguage.KOREAN.say(mistake.hint())).containsPattern("[가-힣]");
    }
  }

  private static Cause causeOf(Culprit culprit) throws Exception {
    int times = Math.max(1, culprit.lines());
    var test =
        new TestCase(
            "found",
            false,
            Files.writeString(temp.resolve("in"), (culprit.input() + "\n").repeat(times)),
            Files.writeString(temp.resolve("ans"), (culprit.answer() + "\n").repeat(times)),
            culprit.tolerance() == null
                ? List.of()
                : List.of("float_tolerance", culprit.tolerance()));
    var source = Source.of(Languages.byId(culprit.language()).orElseThrow(), culprit.source());
    JudgeCore core = TestCore.get();
    int timeMs = culprit.verdict() == Verdict.TLE && times == 1 ? 1000 : PATIENT_MS;
    TestRun failure;
    try (var program = (Program) core.toolchain().compile(source, Priority.BACKGROUND)) {
      failure = core.judge().runner().run(limitedTo(timeMs), program, test, Priority.BACKGROUND);
    }
    if (times > 1) {
      assertThat(failure.verdict()).as("%s", culprit).isEqualTo(Verdict.AC);
      timeMs = (int) (failure.run().timeMs() * 0.9 / source.language().timeMultiplier());
      failure = new TestRun(Verdict.TLE, failure.run(), "", null, List.of(), false, null);
    }
    assertThat(failure.verdict()).as("%s", culprit).isEqualTo(culprit.verdict());
    return new Causes(core).find(limitedTo(timeMs), source, test, failure);
  }

  private static Problem limitedTo(int timeMs) {
    return new Problem(problem.definition(), new Limits(timeMs, 128, 16), List.of());
  }
}

package dev.simpan.server.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestFailure;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.GroupResult;
import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.problem.compare.LineExcerpt;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.engine.ReplayStep;
import dev.simpan.core.problem.score.Award;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.LegacySwitch;
import dev.simpan.server.change.PackageChange;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.change.SettingChange;
import dev.simpan.server.change.StoredChange;
import dev.simpan.server.change.TestChange;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JsonFormatTest {
  private static final Message NOTE = Message.of("run.signal", "한\u0000글");

  @Test
  void aJudgementComesBackWhole() {
    var side = new LineExcerpt(2, 3, List.of("before"), "head", "mark", "tail", List.of("after"));
    var other = new LineExcerpt(4, 5, List.of(), "", "x", "", List.of());
    var failure =
        new TestFailure(
            1,
            true,
            new Difference(Difference.Kind.TEXT, side, other),
            "out",
            "err",
            List.of(NOTE));
    var judgement =
        new Judgement(
            Verdict.WA,
            List.of(
                new TestResult(
                    1, "id", Verdict.WA, 7, 8, true, new Award(Award.Kind.PARTIAL, 0.5))),
            List.of(NOTE),
            "warning",
            List.of(new SourceMark(9, 10, "here")),
            failure,
            "gcc",
            new Score(
                2.5,
                Double.POSITIVE_INFINITY,
                true,
                List.of(new GroupResult("small", 2.5, 5, null, 1, 2))));

    String json = StoredJudgement.FORMAT.write(StoredJudgement.of(judgement));

    assertThat(json).startsWith("{\"version\":2,");
    assertThat(StoredJudgement.FORMAT.read(json).restore(List::of)).isEqualTo(judgement);
  }

  @Test
  void anExplanationComesBackWhole() {
    var step = new ReplayStep(List.of("@."), List.of(new ReplayStep.Stat(NOTE, "1")), NOTE);
    var found =
        new Counterexample(
            "in",
            "right",
            "wrong",
            Verdict.RE,
            List.of(NOTE),
            3,
            new NamedMistake("id", NOTE),
            new Replay(List.of(step), 0));
    var explanation = new Explanation(Explanation.Status.FOUND, 5, found);

    assertThat(StoredExplanation.FORMAT.read(StoredExplanation.FORMAT.write(explanation)))
        .isEqualTo(explanation);
  }

  @Test
  void everyKindOfChangeComesBackWhole() {
    var limits = new Limits(1, 2, 3);
    List<Change> changes =
        List.of(
            new TestChange.Add(),
            new TestChange.Typed("name", "input"),
            new TestChange.Generate(2, Long.MIN_VALUE),
            new TestChange.Replace("name"),
            new TestChange.Remove(List.of("a", "b")),
            new TestChange.Mark(List.of("a"), true),
            new SettingChange.SetLimits(limits),
            new SettingChange.SetStatement(UiLanguage.KOREAN, "title", "text"),
            new LegacySwitch.SetVisible(true),
            new LegacySwitch.SetExplained(true),
            new PartChange.Edit(List.of("test/a")),
            new PartChange.SetFormat("int n 1 9"),
            new PackageChange.Copy("slug"),
            new PackageChange.Bundle("hash"),
            new PackageChange.Import("a.zip"),
            new PackageChange.Compose(
                UiLanguage.ENGLISH, "title", "text", limits, "c", "code", "1"));

    assertThat(changes.stream().map(StoredChange.FORMAT::write).map(StoredChange.FORMAT::read))
        .isEqualTo(changes);
    assertThat(
            Stream.of(Change.class.getPermittedSubclasses())
                .flatMap(kind -> Stream.of(kind.getPermittedSubclasses())))
        .hasSameSizeAs(changes);
  }

  @Test
  void anOldRowMayLackListsAndNamesAndHaveUnknownFields() {
    String old =
        """
        {"verdict": "AC", "compilerOutput": "", "toolchain": "", "gone": 1,
         "tests": [{"number": 1, "verdict": "AC"}, {"number": 2, "verdict": "AC"}]}
        """;

    Judgement judgement = StoredJudgement.FORMAT.read(old).restore(() -> List.of("a", "b", "c"));

    assertThat(judgement.notes()).isEmpty();
    assertThat(judgement.tests()).extracting(TestResult::test).containsExactly("a", "b");
  }

  @Test
  void aRowOfANewerVersionIsRefused() {
    assertThatThrownBy(() -> StoredMessage.FORMAT.read("{\"version\":2,\"key\":\"a\"}"))
        .hasMessageContaining("newer Simpan");
  }
}

package dev.simpan.server.analysis;

import static dev.simpan.server.stored.JsonFormat.each;

import dev.simpan.core.explain.Readiness;
import dev.simpan.core.explain.RuleCoverage;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredMessage;
import dev.simpan.server.stored.StoredMistake;
import dev.simpan.server.stored.StoredReplay;
import java.util.List;
import java.util.Map;

/** The stored forms of the answers to each {@link AnalysisKind}. */
final class StoredAnalyses {
  static final JsonFormat<SampleReplays.Played> REPLAYS =
      JsonFormat.of(
          1,
          Replays.class,
          played -> new Replays(each(played.samples(), Numbered::of)),
          stored -> new SampleReplays.Played(each(stored.samples(), Numbered::restore)));

  static final JsonFormat<CoverageSummary> COVERAGE =
      JsonFormat.of(1, Coverage.class, Coverage::of, Coverage::restore);

  static final JsonFormat<CatchMatrix.Verdicts> VERDICTS =
      JsonFormat.of(
          1,
          Cells.class,
          verdicts -> new Cells(verdicts.cells()),
          stored -> new CatchMatrix.Verdicts(stored.cells()));

  static final JsonFormat<Readiness> READINESS =
      JsonFormat.of(
          1,
          Trial.class,
          it ->
              new Trial(
                  it.ready(),
                  each(it.summary(), StoredMessage::of),
                  each(it.remarks(), StoredMessage::of)),
          it ->
              new Readiness(
                  it.ready(),
                  each(it.summary(), StoredMessage::restore),
                  each(it.remarks(), StoredMessage::restore)));

  private StoredAnalyses() {}

  record Trial(boolean ready, List<StoredMessage> summary, List<StoredMessage> remarks) {}

  record Replays(List<Numbered> samples) {}

  record Numbered(int number, StoredReplay replay) {
    static Numbered of(SampleReplays.SampleReplay sample) {
      return new Numbered(sample.number(), StoredReplay.of(sample.replay()));
    }

    SampleReplays.SampleReplay restore() {
      return new SampleReplays.SampleReplay(number, replay.restore());
    }
  }

  record Coverage(
      List<StoredMistake> mistakes,
      List<Catches> tests,
      Map<String, Long> caughtLater,
      int omittedRules) {
    static Coverage of(CoverageSummary it) {
      return new Coverage(
          each(it.mistakes(), StoredMistake::of),
          each(it.tests(), row -> new Catches(row.test(), row.sample(), row.caught())),
          it.caughtLater(),
          it.omittedRules());
    }

    CoverageSummary restore() {
      return new CoverageSummary(
          each(mistakes, StoredMistake::restore),
          each(tests, row -> new RuleCoverage.Row(row.test(), row.sample(), row.caught())),
          caughtLater,
          omittedRules);
    }
  }

  record Catches(String test, boolean sample, List<String> caught) {}

  record Cells(List<Verdict> cells) {}
}

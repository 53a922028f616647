package dev.simpan.server.stored;

import static dev.simpan.server.stored.JsonFormat.each;
import static dev.simpan.server.stored.JsonFormat.maybe;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.problem.score.Award;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The stored form of a {@link Judgement}. Since version 2 each result names its test. */
public record StoredJudgement(
    Verdict verdict,
    List<Result> tests,
    List<StoredMessage> notes,
    String compilerOutput,
    List<Mark> marks,
    @Nullable StoredFailure failure,
    String toolchain,
    @Nullable StoredScore score) {
  /** It gives the stored form, since only the caller can name the tests of version 1. */
  public static final JsonFormat<StoredJudgement> FORMAT =
      JsonFormat.of(2, StoredJudgement.class, form -> form, form -> form);

  record Result(
      int number,
      @Nullable String test,
      Verdict verdict,
      int timeMs,
      long memoryKiB,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean shared,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Given award) {
    static Result of(TestResult it) {
      return new Result(
          it.number(),
          it.test(),
          it.verdict(),
          it.timeMs(),
          it.memoryKiB(),
          it.shared(),
          maybe(it.award(), award -> new Given(award.kind(), award.value())));
    }

    TestResult restore(List<String> ids) {
      String id = test != null ? test : ids.get(number - 1);
      return new TestResult(
          number,
          id,
          verdict,
          timeMs,
          memoryKiB,
          shared,
          maybe(award, given -> new Award(given.kind(), given.value())));
    }
  }

  record Given(Award.Kind kind, double value) {}

  record Mark(int line, int column, String text) {}

  public static StoredJudgement of(Judgement judgement) {
    return new StoredJudgement(
        judgement.verdict(),
        each(judgement.tests(), Result::of),
        each(judgement.notes(), StoredMessage::of),
        judgement.compilerOutput(),
        each(judgement.marks(), mark -> new Mark(mark.line(), mark.column(), mark.text())),
        maybe(judgement.failure(), StoredFailure::of),
        judgement.toolchain(),
        maybe(judgement.score(), StoredScore::of));
  }

  /** The ids of the tests, in order, are asked for only if the results have just their numbers. */
  public Judgement restore(Supplier<List<String>> ids) {
    List<String> inOrder = tests.stream().anyMatch(it -> it.test() == null) ? ids.get() : List.of();
    return new Judgement(
        verdict,
        each(tests, result -> result.restore(inOrder)),
        each(notes, StoredMessage::restore),
        compilerOutput,
        each(marks, mark -> new SourceMark(mark.line(), mark.column(), mark.text())),
        maybe(failure, StoredFailure::restore),
        toolchain,
        maybe(score, StoredScore::restore));
  }
}

package dev.simpan.server.scoreboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.access.CourseRole;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.course.CourseMember;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContestRankingTest {
  private static final List<Verdict> VERDICTS =
      Arrays.asList(
          Verdict.AC,
          Verdict.AC,
          Verdict.WA,
          Verdict.WA,
          Verdict.TLE,
          Verdict.CE,
          Verdict.JE,
          null);

  @Test
  void onlyRejectedTriesBeforeTheSolutionCostAndMinutesAreRoundedDown() {
    BoardRow row =
        rank(
                1,
                "1 1 3:10 WA",
                "1 1 4:00 CE",
                "1 1 5:00 JE",
                "1 1 6:00 TLE",
                "1 1 31:59 AC",
                "1 1 40:00 WA",
                "1 1 41:00 AC",
                "1 2 50:00 RE")
            .rows()
            .get(0);
    assertThat(row.solved()).isEqualTo(1);
    assertThat(row.penalty()).isEqualTo(31 + 2 * 20);
    assertThat(row.cells()).map(BoardCell::tries).containsExactly("+2", "−1", "");
  }

  @Test
  void moreSolvedThenLessPenaltyThenTheEarlierLastSolutionAndElseATie() {
    ContestRanking ranking =
        rank(
            7,
            "1 1 1:00 AC",
            "2 1 10:00 AC",
            "2 2 50:00 AC",
            "3 1 25:00 AC",
            "3 2 35:40 AC",
            "4 2 25:59 AC",
            "4 3 35:05 AC",
            "5 1 5:00 WA",
            "5 1 6:00 AC",
            "5 2 35:00 AC",
            "7 1 9:00 WA");
    assertThat(ranking.rows())
        .map(row -> row.learner().id())
        .containsExactly(3L, 4L, 2L, 5L, 1L, 6L, 7L);
    assertThat(ranking.ranks()).containsExactly(1, 1, 3, 4, 5, 6, 6);
    assertThat(ranking.solvers()).containsExactly(4L, 4L, 1L);
  }

  @Test
  void theFirstSolutionGoesByTheExactTimeAndWaitsForAnEarlierTryToBeJudged() {
    ContestRanking ranking =
        rank(
            2,
            "2 1 7:01 AC",
            "1 1 7:02 AC",
            "1 2 8:00 ?",
            "2 2 9:00 AC",
            "1 3 1:00 CE",
            "2 3 2:00 AC");
    assertThat(ranking.rows().get(0).cells())
        .map(BoardCell::state)
        .containsExactly("first", "ac", "first");
    assertThat(ranking.rows().get(1).cells())
        .map(BoardCell::state)
        .containsExactly("ac", "open", "");
  }

  @Test
  void withAScoredProblemTheBestScoresAddUpAndEqualTotalsTie() {
    var problems = List.of(problem(1, true), problem(2, false));
    var tries =
        List.of(
            partly(1, 5, 0.7),
            partly(1, 9, 0.4),
            partly(2, 3, 0.2),
            partly(2, 4, 0.7),
            new ContestTry(3, 2, Duration.ofMinutes(90), Verdict.AC, 1, false));
    ContestRanking ranking = ContestRanking.of(learners(3), problems, tries);
    assertThat(ranking.rows())
        .extracting(row -> row.learner().id(), BoardRow::score)
        .containsExactly(tuple(3L, 100.0), tuple(2L, 70.0), tuple(1L, 70.0));
    assertThat(ranking.ranks()).containsExactly(1, 2, 2);
  }

  @Test
  void aFrozenBoardIsTheSameWhateverTheHiddenResultsAre() {
    for (int seed = 0; seed < 300; seed++) {
      var random = new Random(seed);
      List<ContestTry> tries = randomTries(random);
      List<ContestTry> others =
          tries.stream()
              .map(
                  it ->
                      it.covered()
                          ? tried(
                              it.accountId(),
                              it.problemId(),
                              it.elapsed(),
                              randomVerdict(random),
                              true)
                          : it)
              .toList();
      List<AssignedProblem> problems = problems(seed % 2 == 0);
      assertThat(ContestRanking.of(learners(6), problems, others))
          .as("seed %d", seed)
          .isEqualTo(ContestRanking.of(learners(6), problems, tries));
    }
  }

  @Test
  void aRevealFromTheBottomEndsAtTheTrueRankingAndNeverChangesARowBelowIt() {
    for (int seed = 0; seed < 300; seed++) {
      List<ContestTry> tries = randomTries(new Random(seed));
      ContestRanking truth =
          ContestRanking.of(
              learners(6), problems(false), tries.stream().map(ContestTry::uncovered).toList());
      ContestRanking shown = ContestRanking.of(learners(6), problems(false), tries);
      while (shown.nextToReveal().isPresent()) {
        BoardRow next = shown.nextToReveal().get();
        int below = shown.rows().indexOf(next) + 1;
        assertThat(shown.rows().subList(below, 6))
            .as("seed %d", seed)
            .map(BoardRow::learner)
            .isEqualTo(truth.rows().subList(below, 6).stream().map(BoardRow::learner).toList());
        tries =
            tries.stream()
                .map(it -> it.accountId() == next.learner().id() ? it.uncovered() : it)
                .toList();
        shown = ContestRanking.of(learners(6), problems(false), tries);
      }
      assertThat(shown).as("seed %d", seed).isEqualTo(truth);
    }
  }

  private static List<ContestTry> randomTries(Random random) {
    return random
        .ints(random.nextInt(40), 0, 6000)
        .mapToObj(
            second ->
                tried(
                    1 + random.nextInt(6),
                    1 + random.nextInt(3),
                    Duration.ofSeconds(second),
                    randomVerdict(random),
                    second >= 4000))
        .toList();
  }

  private static Verdict randomVerdict(Random random) {
    return VERDICTS.get(random.nextInt(VERDICTS.size()));
  }

  /** Each try is a contestant, a problem, minutes and seconds, and a verdict or a question mark. */
  private static ContestRanking rank(int contestants, String... tries) {
    return ContestRanking.of(
        learners(contestants),
        problems(false),
        Stream.of(tries)
            .map(text -> List.of(text.split("[ :]")))
            .map(
                w ->
                    tried(
                        Long.parseLong(w.get(0)),
                        Long.parseLong(w.get(1)),
                        Duration.ofMinutes(Long.parseLong(w.get(2)))
                            .plusSeconds(Long.parseLong(w.get(3))),
                        w.get(4).equals("?") ? null : Verdict.valueOf(w.get(4)),
                        false))
            .toList());
  }

  private static ContestTry tried(
      long who, long problem, Duration elapsed, Verdict verdict, boolean covered) {
    return new ContestTry(who, problem, elapsed, verdict, verdict == Verdict.AC ? 1 : 0, covered);
  }

  private static ContestTry partly(long who, int minute, double share) {
    return new ContestTry(who, 1, Duration.ofMinutes(minute), Verdict.WA, share, false);
  }

  private static List<AssignedProblem> problems(boolean scored) {
    return LongStream.rangeClosed(1, 3).mapToObj(id -> problem(id, scored)).toList();
  }

  private static AssignedProblem problem(long id, boolean scored) {
    return new AssignedProblem(id, "p" + id, new Title("", ""), 100, scored);
  }

  private static List<CourseMember> learners(int count) {
    return LongStream.rangeClosed(1, count)
        .mapToObj(id -> new CourseMember(id, "c" + id, "", "", CourseRole.LEARNER))
        .toList();
  }
}

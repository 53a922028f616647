package dev.simpan.core.judge.score;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.score.Award;
import dev.simpan.core.problem.score.LegacyGroup;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules of a folder in the legacy format, with its default grader. */
record LegacyFold(LegacyGroup group, boolean checkerScores, boolean top) implements Fold {
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.JE, Verdict.RE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA, Verdict.AC);

  @Override
  public double pointsOf(Verdict verdict, @Nullable Award award, double worth)
      throws ProblemException {
    // Real packages write a score before they reject, and older judges let them.
    if (award == null || (verdict != Verdict.AC && !award.isPartial())) {
      return verdict == Verdict.AC ? group.acceptScore() : group.rejectScore();
    }
    if (!award.isPartial() && !checkerScores) {
      throw new ProblemException("score.not-declared");
    }
    return award.kind() == Award.Kind.POINTS ? award.value() : award.value() * group.acceptScore();
  }

  @Override
  public boolean stopsAt(Grade member) {
    return group.stopsOnReject() && !member.accepted();
  }

  @Override
  public Optional<Grade> of(List<Grade> members) {
    if (members.stream().anyMatch(member -> member.verdict() == Verdict.JE)) {
      return Optional.of(new Grade(Verdict.JE, 0));
    }
    List<Grade> counted = withoutSample(members);
    return group.custom() && !members.isEmpty()
        ? Optional.empty()
        : Optional.of(
            bounded(
                new Grade(
                    verdictOf(counted),
                    group.scoreOf(counted.stream().mapToDouble(Grade::points)))));
  }

  Grade bounded(Grade grade) {
    return new Grade(grade.verdict(), Grade.rounded(group.bounded(grade.points())));
  }

  @Override
  public double most(List<Double> members) {
    return group.custom()
        ? group.most()
        : Grade.rounded(
            group.bounded(
                group.scoreOf(withoutSample(members).stream().mapToDouble(most -> most))));
  }

  /** The most that one of its tests can give. */
  double worth() {
    return checkerScores
        ? Double.POSITIVE_INFINITY
        : Math.max(group.acceptScore(), group.rejectScore());
  }

  private Verdict verdictOf(List<Grade> members) {
    if (group.graderFlags().contains(LegacyGroup.ACCEPT_IF_ANY)
        && members.stream().anyMatch(Grade::accepted)) {
      return Verdict.AC;
    }
    return switch (group.modeAmong(LegacyGroup.VERDICT_MODES)) {
      case "always_accept" -> Verdict.AC;
      case "first_error" -> Grade.firstFailure(members);
      default ->
          members.stream()
              .map(Grade::verdict)
              .min(Comparator.comparingInt(WORST_FIRST::indexOf))
              .orElse(Verdict.AC);
    };
  }

  /** The flag is inherited like any other, and means something only at the top. */
  private <T> List<T> withoutSample(List<T> members) {
    return top && group.graderFlags().contains(LegacyGroup.IGNORE_SAMPLE)
        ? members.subList(Math.max(0, members.size() - 1), members.size())
        : members;
  }
}

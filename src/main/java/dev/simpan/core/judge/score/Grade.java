package dev.simpan.core.judge.score;

import dev.simpan.core.judge.Verdict;
import java.util.List;

/** What a test or a group came to. */
public record Grade(Verdict verdict, double points) {
  boolean accepted() {
    return verdict == Verdict.AC;
  }

  static Verdict firstFailure(List<Grade> grades) {
    return grades.stream()
        .filter(grade -> !grade.accepted())
        .map(Grade::verdict)
        .findFirst()
        .orElse(Verdict.AC);
  }

  /** So that three thirds of 100 are 100. */
  static double rounded(double points) {
    return Math.abs(points) < 1e12 ? Math.round(points * 1e6) / 1e6 : points;
  }
}

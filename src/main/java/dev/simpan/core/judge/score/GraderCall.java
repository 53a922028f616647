package dev.simpan.core.judge.score;

import java.util.List;

/** A group that waits for the package's grader. */
public final class GraderCall {
  private final GroupNode group;
  private final LegacyFold fold;
  private final List<Grade> members;

  GraderCall(GroupNode group, LegacyFold fold, List<Grade> members) {
    this.group = group;
    this.fold = fold;
    this.members = members;
  }

  public List<String> flags() {
    return fold.group().graderFlags();
  }

  public List<Grade> members() {
    return members;
  }

  public void answer(Grade grade) {
    group.settle(fold.bounded(grade));
  }
}

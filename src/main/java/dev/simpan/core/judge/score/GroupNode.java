package dev.simpan.core.judge.score;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.score.Award;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A test or a group, and what is known of it so far. Grades may come in any order. A group settles
 * once all of its members that count have, so its grade does not depend on that order.
 */
final class GroupNode {
  /** A skipped group has given nothing. The failure that skipped it comes earlier. */
  private static final Grade SKIPPED = new Grade(Verdict.WA, 0);

  private final String name;
  private final Fold fold;
  private final @Nullable GroupNode parent;
  private final int place;
  private final Queue<GraderCall> calls;
  private final List<GroupNode> members = new ArrayList<>();
  private final List<GroupNode> required = new ArrayList<>();

  /** Null for a group. */
  private final @Nullable Double worth;

  private @Nullable Grade grade;
  private boolean skipped;
  private boolean folded;

  /** How many members count, as far as is known, and how many from the first have settled. */
  private int counted = Integer.MAX_VALUE;

  private int settled;

  private GroupNode(
      String name,
      Fold fold,
      @Nullable GroupNode parent,
      @Nullable Double worth,
      Queue<GraderCall> calls) {
    this.name = name;
    this.fold = fold;
    this.parent = parent;
    this.worth = worth;
    this.calls = calls;
    this.place = parent == null ? 0 : parent.members.size();
  }

  static GroupNode top(Fold fold, Queue<GraderCall> calls) {
    return new GroupNode("", fold, null, null, calls);
  }

  /** What it requires are earlier members of this group. */
  GroupNode addGroup(String groupName, Fold rules, List<GroupNode> requires) {
    var group = new GroupNode(groupName, rules, this, null, calls);
    group.required.addAll(requires);
    members.add(group);
    return group;
  }

  GroupNode addTest(String id, double most) {
    var test = new GroupNode(id, fold, this, most, calls);
    members.add(test);
    return test;
  }

  String name() {
    return name;
  }

  Optional<Grade> grade() {
    return Optional.ofNullable(grade);
  }

  /** False once it is known that it has no say. */
  boolean counts() {
    return !skipped && (parent == null || (place < parent.counted && parent.counts()));
  }

  /** For a test. */
  Grade gradeFor(Verdict verdict, @Nullable Award award) throws ProblemException {
    return new Grade(verdict, fold.pointsOf(verdict, award, requireNonNull(worth)));
  }

  void settle(Grade result) {
    grade = result;
    if (parent != null) {
      if (parent.fold.stopsAt(result)) {
        parent.counted = Math.min(parent.counted, place + 1);
      }
      parent.advance();
    }
  }

  void advance() {
    int end = Math.min(counted, members.size());
    for (; settled < end; settled++) {
      GroupNode next = members.get(settled);
      next.skipped = next.required.stream().anyMatch(group -> !group.shownGrade().accepted());
      if (!next.skipped && next.grade == null) {
        return;
      }
    }
    if (!folded) {
      folded = true;
      List<Grade> grades = members.subList(0, end).stream().map(GroupNode::shownGrade).toList();
      fold.of(grades)
          .ifPresentOrElse(
              this::settle, () -> calls.add(new GraderCall(this, (LegacyFold) fold, grades)));
    }
  }

  private Grade shownGrade() {
    return skipped ? SKIPPED : requireNonNull(grade);
  }

  double most() {
    return worth != null ? worth : fold.most(members.stream().map(GroupNode::most).toList());
  }

  Stream<GroupNode> tests() {
    return worth != null ? Stream.of(this) : members.stream().flatMap(GroupNode::tests);
  }

  /** The groups below it, each before its own. */
  Stream<GroupNode> groups() {
    return members.stream()
        .filter(member -> member.worth == null)
        .flatMap(group -> Stream.concat(Stream.of(group), group.groups()));
  }

  GroupResult result() {
    Optional<Grade> own = grade().filter(unused -> counts());
    return new GroupResult(
        name,
        own.map(Grade::points).orElse(0.0),
        most(),
        own.map(Grade::verdict).orElse(null),
        (int)
            tests()
                .filter(test -> test.counts() && test.grade().filter(Grade::accepted).isPresent())
                .count(),
        (int) tests().count());
  }
}

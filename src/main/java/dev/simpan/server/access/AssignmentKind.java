package dev.simpan.server.access;

import dev.simpan.server.web.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** Homework, an exam and a contest are one thing with different defaults. */
public enum AssignmentKind {
  HOMEWORK,

  /** Its hidden problems close again, and its feedback is kept back, until it is released. */
  EXAM,

  /** It has a scoreboard, and can be practised once it has ended. */
  CONTEST;

  /** In any letter case. */
  public static AssignmentKind named(String name) {
    return Stream.of(values())
        .filter(kind -> kind.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid("assignment.bad-kind"));
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isHomework() {
    return this == HOMEWORK;
  }

  public boolean isExam() {
    return this == EXAM;
  }

  public boolean isContest() {
    return this == CONTEST;
  }
}

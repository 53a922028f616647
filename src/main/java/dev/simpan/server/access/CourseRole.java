package dev.simpan.server.access;

import dev.simpan.server.web.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** What a member is in one course. */
public enum CourseRole {
  TEACHER,
  ASSISTANT,
  LEARNER;

  /** In any letter case. */
  public static CourseRole named(String name) {
    return Stream.of(values())
        .filter(role -> role.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid("course.bad-role"));
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}

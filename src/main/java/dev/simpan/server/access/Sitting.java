package dev.simpan.server.access;

import java.time.Instant;
import java.util.List;

/**
 * One learner's time in an exam or a contest, as it stands now.
 *
 * @param admitted whether they ask from one of its networks
 * @param problems their ids
 */
public record Sitting(
    long assignmentId,
    Course course,
    String slug,
    String title,
    AssignmentKind kind,
    boolean lockdown,
    boolean admitted,
    Stage stage,
    Instant opensAt,
    Instant closesAt,
    List<Long> problems) {
  public enum Stage {
    WAITING,
    RUNNING,
    ENDED
  }

  public String path() {
    return course.path() + "/assignments/" + slug;
  }

  public boolean running() {
    return stage == Stage.RUNNING;
  }

  public boolean locks() {
    return running() && lockdown;
  }

  public Disclosure disclosure() {
    return switch (stage) {
      case WAITING -> Disclosure.UPCOMING;
      case RUNNING -> admitted ? Disclosure.OPEN : Disclosure.ELSEWHERE;
      case ENDED -> kind.isExam() ? Disclosure.CLOSED : Disclosure.OPEN;
    };
  }
}

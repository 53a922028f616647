package dev.simpan.server.classroom;

import java.util.Comparator;
import java.util.List;

/**
 * What importing a roster would do.
 *
 * @param steps those that need a teacher's eye first
 */
public record RosterPlan(List<Enrolment.Step> steps) {
  public RosterPlan {
    steps = steps.stream().sorted(Comparator.comparing(RosterPlan::isRoutine)).toList();
  }

  public long created() {
    return count(Enrolment.Effect.CREATE);
  }

  public long existing() {
    return steps.size() - created();
  }

  public long overwritten() {
    return steps.stream().filter(Enrolment.Step::overwrites).count();
  }

  public long selfRegistered() {
    return count(Enrolment.Effect.SELF_REGISTERED);
  }

  public long otherNames() {
    return count(Enrolment.Effect.OTHER_NAME);
  }

  /** How many could be given a new password. */
  public long renewable() {
    return count(Enrolment.Effect.UPDATE) + selfRegistered();
  }

  private long count(Enrolment.Effect effect) {
    return steps.stream().filter(step -> step.effect() == effect).count();
  }

  private static boolean isRoutine(Enrolment.Step step) {
    return step.effect() == Enrolment.Effect.CREATE
        || ((step.effect() == Enrolment.Effect.UPDATE || step.effect() == Enrolment.Effect.JOIN)
            && !step.overwrites());
  }
}

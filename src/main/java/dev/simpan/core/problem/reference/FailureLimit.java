package dev.simpan.core.problem.reference;

import dev.simpan.core.problem.fault.ProblemException;

/** Gives up on a program that keeps hanging, which over a thousand inputs would take hours. */
final class FailureLimit {
  private static final int ALLOWED = 3;

  private int count;

  void add() {
    count++;
  }

  void stopIfReached() throws ProblemException {
    if (count >= ALLOWED) {
      throw new ProblemException("intake.gave-up", ALLOWED);
    }
  }
}

package dev.simpan.core.sandbox;

/** Who gets the next free slot. The order is the order of service. */
public enum Priority {
  /** A learner is waiting for it. */
  SUBMISSION,
  /** Gives way to a waiting submission, and is then run again. */
  BACKGROUND
}

package dev.simpan.core.problem.fault;

import dev.simpan.core.text.Message;

/** Hears how far a long check has come. It is called for every file, so it should be cheap. */
@FunctionalInterface
public interface ProgressListener {
  ProgressListener UNWATCHED = (stage, done, total) -> {};

  /** The total is 0 while it is not known. */
  void report(Message stage, int done, int total);
}

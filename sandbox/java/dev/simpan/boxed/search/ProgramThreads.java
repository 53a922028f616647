package dev.simpan.boxed.search;

import java.util.Arrays;
import java.util.List;

/** The threads of the hosted program. Those that it starts join this group by themselves. */
final class ProgramThreads extends ThreadGroup {
  private static final int MOST_THREADS = 256;

  ProgramThreads() {
    super("main");
  }

  List<Thread> alive() {
    var threads = new Thread[MOST_THREADS];
    return List.of(Arrays.copyOf(threads, enumerate(threads)));
  }
}

package dev.simpan.boxed.hosted;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The threads of the hosted program. Those that it starts join this group by themselves. */
final class ProgramThreads extends ThreadGroup {
  private static final int MOST_THREADS = 256;

  ProgramThreads() {
    super("main");
  }

  /** One that a JVM would wait for. */
  @Nullable Thread anyButDaemons() {
    for (Thread thread : alive()) {
      if (!thread.isDaemon()) {
        return thread;
      }
    }
    return null;
  }

  List<Thread> alive() {
    var threads = new Thread[MOST_THREADS];
    return List.of(Arrays.copyOf(threads, enumerate(threads)));
  }
}

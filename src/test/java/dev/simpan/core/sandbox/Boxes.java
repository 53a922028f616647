package dev.simpan.core.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Shorthand for tests that need a box but no probe. */
final class Boxes {
  static final BoxLimits ROOMY = BoxLimits.of(Duration.ofSeconds(30), 16 << 20);

  private Boxes() {}

  static BoxSpec shell(String script) {
    return BoxSpec.of(List.of("sh", "-c", script)).withMemoryMiB(64);
  }

  static BoxRequest request(BoxSpec spec) {
    return BoxRequest.of(spec, ROOMY);
  }

  static BoxResult run(BoxRequest request) throws InterruptedException {
    return TestSandbox.get().run(request, Priority.SUBMISSION);
  }

  static String text(byte[] bytes) {
    return new String(bytes, UTF_8);
  }

  /** Cancelling the future interrupts the thread. */
  static <T> Future<T> meanwhile(Callable<T> work) {
    var task = new FutureTask<>(work);
    var thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    return task;
  }
}

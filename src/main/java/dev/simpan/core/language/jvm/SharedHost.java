package dev.simpan.core.language.jvm;

import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.ServiceBox;
import java.time.Duration;

/**
 * A box for a {@link SharedJvm}, which has seen no learner's program yet.
 *
 * @param rehearsal the CPU time of its start and its rehearsal, if it has had them
 */
record SharedHost(ServiceBox box, Duration rehearsal) {
  /** Its JVM starts with the first call. */
  static SharedHost cold(Sandbox sandbox, JvmBoxes boxes, ClassArchive archive, int heapMiB) {
    return new SharedHost(
        sandbox.service(boxes.sharedHost(heapMiB, archive.extras())), Duration.ZERO);
  }

  void close() {
    box.close();
  }
}

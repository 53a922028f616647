package dev.simpan.core.language.jvm;

import dev.simpan.core.sandbox.ServiceBox;
import java.time.Duration;

/**
 * A box for a {@link SharedJvm}, which has seen no learner's program yet.
 *
 * @param rehearsal the CPU time of its start and its rehearsal, if it has had them
 */
record SharedHost(ServiceBox box, Duration rehearsal) {
  void close() {
    box.close();
  }
}

package dev.simpan.core.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class JudgeFaultTest {
  @Test
  void aPassingFaultIsRetried() throws Exception {
    var attempts = new AtomicInteger();
    JudgeFault.Step<String> flaky =
        () -> {
          if (attempts.incrementAndGet() < 3) {
            throw new IOException("not yet");
          }
          return "done";
        };
    assertThat(JudgeFault.retry(flaky)).isEqualTo("done");
  }

  @Test
  void anInterruptIsNoFault() {
    JudgeFault.Step<String> interrupted =
        () -> {
          Thread.currentThread().interrupt();
          throw new ClosedByInterruptException();
        };
    assertThatThrownBy(() -> JudgeFault.retry(interrupted))
        .isInstanceOf(InterruptedException.class);
  }
}

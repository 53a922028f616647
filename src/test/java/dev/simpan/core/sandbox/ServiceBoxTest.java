package dev.simpan.core.sandbox;

import static dev.simpan.core.sandbox.Boxes.ROOMY;
import static dev.simpan.core.sandbox.Priority.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.Ending;
import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ServiceBoxTest {
  private static final BoxLimits BRIEF =
      new BoxLimits(Duration.ofMillis(300), Duration.ofMillis(600), 1000);

  /** Runs each line that it is sent, and answers with how many it has had. */
  private final ServiceBox service =
      TestSandbox.get()
          .service(Boxes.shell("while read line; do eval \"$line\"; n=$((n+1)); printf $n; done"));

  @AfterEach
  void close() {
    service.close();
  }

  private char call(BoxLimits limits, String line) throws Exception {
    return service.call(
        limits,
        SUBMISSION,
        (toBox, fromBox) -> {
          toBox.writeBytes(line + "\n");
          return (char) fromBox.readByte();
        });
  }

  @Test
  void oneProcessServesManyCallsAndRestsOffTheClock() throws Exception {
    assertThat(call(ROOMY, ":")).isEqualTo('1');
    assertThat(call(BRIEF, ":")).isEqualTo('2');
    Thread.sleep(BRIEF.wall().toMillis() + 200);
    assertThat(call(BRIEF, ":")).isEqualTo('3');

    service.restart();
    assertThat(call(ROOMY, ":")).isEqualTo('1');
  }

  @Test
  void aServiceThatMeetsALimitIsReplaced() throws Exception {
    assertStopped(BRIEF, "while :; do :; done", Ending.CPU_LIMIT);
    assertStopped(BRIEF, "sleep 30", Ending.WALL_LIMIT);
    assertStopped(ROOMY, "head -c 300M /dev/zero | tail >/dev/null", Ending.MEMORY_LIMIT);
    assertStopped(ROOMY, "exit 3", Ending.EXITED);
  }

  private void assertStopped(BoxLimits limits, String line, Ending ending) throws Exception {
    assertThatThrownBy(() -> call(limits, line + "; sleep 30"))
        .isInstanceOfSatisfying(
            ServiceStoppedException.class, e -> assertThat(e.result().ending()).isEqualTo(ending));
    assertThat(call(ROOMY, ":")).isEqualTo('1');
  }

  @Test
  void aCallIsNotBlamedForTheLastCallsExit() throws Exception {
    assertThat(call(ROOMY, "printf x; sleep 0.2; exit")).isEqualTo('x');
    assertThat(call(ROOMY, ":")).isEqualTo('1');
  }

  @Test
  void aReplyThatMakesNoSenseEndsTheProcess() throws Exception {
    call(ROOMY, ":");
    ServiceCall<Void> confused =
        (toBox, fromBox) -> {
          throw new IOException("bad length");
        };

    assertThatThrownBy(() -> service.call(ROOMY, SUBMISSION, confused))
        .isInstanceOf(ServiceStoppedException.class)
        .hasRootCauseMessage("bad length");
    assertThat(call(ROOMY, ":")).isEqualTo('1');
  }

  @Test
  void aLargeRequestAndItsReplyDoNotBlockEachOther() throws Exception {
    byte[] bytes = new byte[3 << 20];
    new Random(1).nextBytes(bytes);
    try (var echo = TestSandbox.get().service(Boxes.shell("cat"))) {
      byte[] reply =
          echo.call(
              ROOMY,
              SUBMISSION,
              (toBox, fromBox) -> {
                toBox.write(bytes);
                return fromBox.readNBytes(bytes.length);
              });

      assertThat(reply).isEqualTo(bytes);
    }
  }

  @Test
  void aServiceThatStopsReadingMeetsItsDeadline() {
    assertThatThrownBy(() -> call(BRIEF, "sleep 30\n" + "x".repeat(1 << 20)))
        .isInstanceOf(ServiceStoppedException.class);
  }
}

package dev.simpan.core.sandbox;

import static dev.simpan.core.sandbox.Boxes.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.SandboxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WaitingBoxTest {
  @ParameterizedTest(autoCloseArguments = false)
  @MethodSource("dev.simpan.core.sandbox.Probers#sandboxes")
  void neitherStartingNorWaitingIsChargedAndColdIsTheSame(Sandbox sandbox, @TempDir Path folder)
      throws Exception {
    String handover = "class files ".repeat(30_000);
    var spec = NativeProber.launcher(400);
    var limits = new BoxLimits(Duration.ofMillis(300), Duration.ofMillis(500), 1 << 20);
    var request =
        BoxRequest.of(spec, limits)
            .withInput(Files.writeString(folder.resolve("in"), "exit 7"))
            .withHandover(handover.getBytes(UTF_8));

    try (var waiting = sandbox.startEarly(spec)) {
      Thread.sleep(limits.wall().toMillis() + 100);
      BoxResult cold = sandbox.run(request, Priority.SUBMISSION);
      assertThat(waiting.isAlive()).isTrue();
      BoxResult warm = waiting.run(request, Priority.SUBMISSION);

      assertThat(waiting.isAlive()).isFalse();
      for (BoxResult result : List.of(cold, warm)) {
        assertThat(result.exitCode()).isEqualTo(7);
        assertThat(text(result.output())).isEqualTo(handover);
        assertThat(text(result.notes())).isEqualTo("a note");
      }
    }
  }

  @Test
  void aBoxThatDiedWhileWaitingIsReplaced() throws Exception {
    var spec = NativeProber.launcher(1);
    try (var waiting = TestSandbox.get().startEarly(spec)) {
      Host.descendant(NativeProber.IN_BOX + " 1").destroy();

      var result =
          waiting.run(Boxes.request(spec).withHandover(new byte[] {'x'}), Priority.SUBMISSION);

      assertThat(text(result.output())).isEqualTo("x");
    }
  }

  @Test
  void aLauncherThatNeverGetsReadyIsTheJudgesFault() {
    assertThatThrownBy(() -> TestSandbox.get().startEarly(Boxes.shell("echo no such heap size")))
        .isInstanceOf(SandboxException.class)
        .hasMessageContaining("no such heap size");
  }
}

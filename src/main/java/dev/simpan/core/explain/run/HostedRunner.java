package dev.simpan.core.explain.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.kagkarlsson.scheduler.task.Execution;
import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.language.jvm.JavaService;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.ServiceBox;
import dev.simpan.core.sandbox.ServiceStoppedException;
import dev.simpan.core.sandbox.box.BoxLimits;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a Java program many times in one boxed JVM, through {@code
 * dev.simpan.boxed.search.SearchHost}, which describes the protocol.
 */
public final class HostedRunner implements ProgramRunner {
  private static final String HOST = "dev.simpan.boxed.search.SearchHost";
  private static final String JAR = "program";
  private static final int GREET = 0;
  private static final int RUN = 1;
  private static final int REPLY_HEAD_BYTES = 1 << 17;
  private static final BoxLimits TO_START = BoxLimits.of(Duration.ofSeconds(5), REPLY_HEAD_BYTES);

  private record Reply(boolean spoiled, Execution run) {}

  private final ServiceBox box;
  private boolean started;

  public HostedRunner(JavaProgram program, int memoryMiB, Toolchain toolchain) throws IOException {
    var arguments = List.of(JavaService.pathOf(JAR), program.mainClass());
    box = toolchain.startService(new JavaService(HOST, arguments, memoryMiB, Map.of(JAR, program)));
  }

  @Override
  public Optional<Execution> run(String input, RunLimits limits) throws InterruptedException {
    if (!started && !start()) {
      return Optional.empty();
    }
    int outputLimit = Math.toIntExact(limits.outputBytes());
    Duration time = limits.time();
    try {
      Reply reply =
          box.call(
              new BoxLimits(time, time.multipliedBy(2), outputLimit + (long) REPLY_HEAD_BYTES),
              Priority.BACKGROUND,
              (toBox, fromBox) -> {
                send(input, outputLimit, toBox);
                return receive(outputLimit, fromBox);
              });
      if (reply.spoiled()) {
        box.restart();
      }
      started = !reply.spoiled();
      return Optional.of(reply.run());
    } catch (ServiceStoppedException e) {
      started = false;
      return switch (e.result().ending()) {
        case CPU_LIMIT, WALL_LIMIT -> Optional.of(new Execution(Outcome.TLE, "", ""));
        case MEMORY_LIMIT -> Optional.of(new Execution(Outcome.MLE, "", ""));
        // The program has found a way round the imitation, such as Runtime.halt.
        case OUTPUT_LIMIT, EXITED, SIGNALED -> Optional.empty();
      };
    }
  }

  /** A call of its own, so that the JVM's start does not count against a run's short cut-off. */
  private boolean start() throws InterruptedException {
    try {
      return box.call(
          TO_START,
          Priority.BACKGROUND,
          (toBox, fromBox) -> {
            toBox.write(GREET);
            return fromBox.readBoolean();
          });
    } catch (ServiceStoppedException e) {
      return false;
    }
  }

  private static void send(String input, int outputLimit, DataOutputStream toBox)
      throws IOException {
    byte[] bytes = input.getBytes(UTF_8);
    toBox.write(RUN);
    toBox.writeInt(outputLimit);
    toBox.writeInt(bytes.length);
    toBox.write(bytes);
  }

  private static Reply receive(int outputLimit, DataInputStream fromBox) throws IOException {
    boolean spoiled = fromBox.readBoolean();
    Outcome outcome =
        switch (fromBox.readByte()) {
          case 'E' -> Outcome.OK;
          case 'C' -> Outcome.RE;
          case 'M' -> Outcome.MLE;
          case 'O' -> Outcome.OLE;
          default -> throw new ProtocolException("Unknown ending");
        };
    String cause = fromBox.readUTF();
    int length = fromBox.readInt();
    if (length < 0 || length > outputLimit) {
      throw new ProtocolException("Output past its limit");
    }
    byte[] output = new byte[length];
    fromBox.readFully(output);
    return new Reply(spoiled, new Execution(outcome, cause, new String(output, UTF_8)));
  }

  @Override
  public void close() {
    box.close();
  }
}

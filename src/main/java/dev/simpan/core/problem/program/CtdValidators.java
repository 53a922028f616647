package dev.simpan.core.problem.program;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackageTool.Exit;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.ServicePool;
import dev.simpan.core.sandbox.ServiceStoppedException;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.text.SafeText;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ProtocolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Input validators in Checktestdata. They all share one interpreter, which starts in a box at the
 * first call and stays warm. {@code CtdHost} describes the protocol.
 */
final class CtdValidators implements AutoCloseable {
  private static final String HOST = "dev.simpan.boxed.ctd.CtdHost";
  private static final int PARSE = 0;
  private static final int CHECK = 1;
  private static final int PASSED = 0;
  private static final int FAILED = 1;
  private static final int TOO_LARGE = 2;
  private static final int CAUSE_BYTES = 1000;

  /** The interpreter holds an input whole, and needs the other half of its heap for variables. */
  private static final long MAX_INPUT_BYTES = (long) PackageTool.LIMITS.memoryMiB() << 19;

  private static final Exit OVER_LIMIT = new Exit(true, 0, "");

  private record Reply(Exit exit, boolean worn) {}

  private final ServicePool interpreters;

  CtdValidators(Toolchain toolchain) {
    this.interpreters = toolchain.startSharedService(HOST, PackageTool.LIMITS.memoryMiB());
  }

  /** The file itself, or the one such file of a folder that holds no other program. */
  static Optional<Path> sourceIn(Path sources) throws IOException {
    var found = PackageLayout.files(sources).stream().filter(PackageLayout::isCtd).toList();
    return found.size() == 1 && Languages.of(sources).isEmpty()
        ? Optional.of(found.get(0))
        : Optional.empty();
  }

  /** The language has no way to read arguments, so the tool ignores them. */
  PackageTool build(Path source, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    if (Files.size(source) > SmallFile.MAX_BYTES) {
      throw new ProblemException("ctd.too-large", SmallFile.MAX_BYTES >> 20);
    }
    byte[] program = Files.readAllBytes(source);
    Exit parsed = call(program, null, PackageTool.LIMITS.time(), priority);
    if (parsed.overLimit()) {
      throw new ProblemException("ctd.over-limit");
    }
    if (!parsed.accepts()) {
      throw new ProblemException("ctd.not-understood", parsed.errorOutput());
    }
    return (invocation, time, runPriority) -> run(program, invocation, time, runPriority);
  }

  private Exit run(byte[] program, Invocation invocation, Duration time, Priority priority)
      throws IOException, InterruptedException {
    // It prints nothing, and a caller may read that.
    Files.write(invocation.output(), new byte[0]);
    return Files.size(invocation.input()) > MAX_INPUT_BYTES
        ? OVER_LIMIT
        : call(program, invocation.input(), time, priority);
  }

  private Exit call(byte[] program, @Nullable Path input, Duration time, Priority priority)
      throws IOException, InterruptedException {
    try {
      return interpreters
          .call(
              BoxLimits.of(time, PackageTool.LIMITS.outputBytes()),
              priority,
              (toBox, fromBox) -> {
                toBox.writeByte(input == null ? PARSE : CHECK);
                toBox.writeInt(program.length);
                toBox.write(program);
                if (input != null) {
                  send(input, toBox);
                }
                return read(fromBox);
              },
              Reply::worn)
          .exit();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    } catch (ServiceStoppedException e) {
      Ending ending = e.result().ending();
      if (ending == Ending.EXITED || ending == Ending.SIGNALED) {
        String errors = SafeText.of(e.result().errors(), CAUSE_BYTES);
        throw new IOException("The Checktestdata interpreter died: " + errors, e);
      }
      return OVER_LIMIT;
    }
  }

  /** A file that cannot be read is not the box's fault. */
  private static void send(Path file, DataOutputStream toBox) {
    try {
      toBox.writeInt(Math.toIntExact(Files.size(file)));
      Files.copy(file, toBox);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Reply read(DataInputStream fromBox) throws IOException {
    int status = fromBox.readUnsignedByte();
    String cause = SafeText.of(fromBox.readUTF(), CAUSE_BYTES);
    Exit exit =
        switch (status) {
          case PASSED -> new Exit(false, 42, "");
          case FAILED -> new Exit(false, 43, cause);
          case TOO_LARGE -> OVER_LIMIT;
          default -> throw new ProtocolException("Unknown status");
        };
    return new Reply(exit, fromBox.readBoolean());
  }

  @Override
  public void close() {
    interpreters.close();
  }
}

package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.supervisor.KeptFiles;
import dev.simpan.core.sandbox.supervisor.OutputFile;
import dev.simpan.core.sandbox.supervisor.Supervisor;
import dev.simpan.core.sandbox.supervisor.SupervisorFrame;
import dev.simpan.core.sandbox.supervisor.Supervisors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes one request through one box, whether that was started early or is started now. */
final class BoxRunner {
  private final Supervisors supervisors;
  private final BoxRetries attempts;

  BoxRunner(Supervisors supervisors, BoxRetries attempts) {
    this.supervisors = supervisors;
    this.attempts = attempts;
  }

  Supervisor startEarly(BoxSpec spec) throws InterruptedException {
    return attempts.<Supervisor, RuntimeException>make(
        spec,
        Priority.BACKGROUND,
        (slot, convinced) -> {
          var supervisor = supervisors.start(spec, Supervisor.Mode.HANDSHAKE);
          boolean ready = false;
          try {
            slot.whenWanted(supervisor::cancel);
            supervisor.awaitReady();
            ready = true;
            return supervisor;
          } finally {
            if (!ready) {
              supervisor.close();
            }
          }
        });
  }

  /**
   * @param early gives a box that waits for this request, at most once, and otherwise null
   */
  BoxResult run(BoxRequest request, Priority priority, Supplier<@Nullable Supervisor> early)
      throws InterruptedException {
    var mode = request.handover() == null ? Supervisor.Mode.PLAIN : Supervisor.Mode.HANDSHAKE;
    return attempts.<BoxResult, RuntimeException>make(
        request.spec(),
        priority,
        (slot, convinced) -> {
          var inMemory = new ByteArrayOutputStream();
          Path outputFile = request.output();
          try (OutputStream output = outputFile == null ? inMemory : new OutputFile(outputFile);
              var keptFiles = new KeptFiles(request.keptFiles());
              var supervisor = earlyOrNew(early.get(), request.spec(), mode)) {
            slot.whenWanted(supervisor::cancel);
            supervisor.awaitReady();
            supervisor.deliverTo(output, keptFiles);
            begin(supervisor, request);
            BoxResult result = supervisor.awaitReport().result(inMemory.toByteArray(), convinced);
            // Any other ending decides the verdict without the output.
            if (result.ending() == Ending.EXITED && output instanceof OutputFile file) {
              file.requireWhole();
            }
            if (!result.succeeded()) {
              supervisors.requireMounts(request.spec());
            }
            return result;
          }
        });
  }

  private Supervisor earlyOrNew(@Nullable Supervisor early, BoxSpec spec, Supervisor.Mode mode)
      throws IOException {
    return early == null || early.hasEnded() ? supervisors.start(spec, mode) : early;
  }

  private static void begin(Supervisor supervisor, BoxRequest request) throws IOException {
    if (request.input() != null) {
      sendInput(supervisor, request.input());
    }
    supervisor.go(request.limits(), request.keptFiles() != null);
    ByteBuffer handover = request.handover();
    if (handover != null) {
      var framed = ByteBuffer.allocate(Integer.BYTES + handover.remaining());
      framed.putInt(handover.remaining()).put(handover.duplicate());
      supervisor.send(SupervisorFrame.FEED, framed.array(), 0, framed.capacity());
    }
  }

  private static void sendInput(Supervisor supervisor, Path file) throws IOException {
    try (InputStream input = Files.newInputStream(file)) {
      byte[] buffer = new byte[SupervisorFrame.CAPACITY];
      int length = input.read(buffer);
      while (length > 0 && supervisor.send(SupervisorFrame.INPUT, buffer, 0, length)) {
        length = input.read(buffer);
      }
    }
  }
}

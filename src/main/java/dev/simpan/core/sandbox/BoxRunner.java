package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.DisturbedException;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.box.Interlocutor;
import dev.simpan.core.sandbox.supervisor.KeptFiles;
import dev.simpan.core.sandbox.supervisor.OutputFile;
import dev.simpan.core.sandbox.supervisor.Supervisor;
import dev.simpan.core.sandbox.supervisor.SupervisorFrame;
import dev.simpan.core.sandbox.supervisor.SupervisorReport;
import dev.simpan.core.sandbox.supervisor.Supervisors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes one request through one box, whether that was started early or is started now. */
final class BoxRunner {
  private static final Duration LAST_WORD = Duration.ofSeconds(10);

  private final Supervisors supervisors;
  private final BoxRetries attempts;

  BoxRunner(Supervisors supervisors, BoxRetries attempts) {
    this.supervisors = supervisors;
    this.attempts = attempts;
  }

  Supervisor startEarly(BoxSpec spec, Supervisor.Mode mode) throws InterruptedException {
    return attempts.<Supervisor, RuntimeException>make(
        spec,
        Priority.BACKGROUND,
        (slot, convinced) -> {
          var supervisor = supervisors.start(spec, mode);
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
    Interlocutor other = request.interlocutor();
    if (other != null) {
      return converse(request, other, priority);
    }
    return attempts.<BoxResult, RuntimeException>make(
        request.spec(),
        priority,
        (slot, convinced) -> {
          var inMemory = new ByteArrayOutputStream();
          Path outputFile = request.output();
          try (OutputStream output = outputFile == null ? inMemory : new OutputFile(outputFile);
              var keptFiles = new KeptFiles(request.keptFiles());
              var supervisor = earlyOrNew(early.get(), request.spec(), modeOf(request))) {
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

  /** The two take turns, so they share one slot, and no two pairs can wait for each other's. */
  private BoxResult converse(BoxRequest request, Interlocutor other, Priority priority)
      throws InterruptedException {
    BoxRequest second = other.request();
    return attempts.<BoxResult, RuntimeException>make(
        List.of(request.spec(), second.spec()),
        priority,
        (slot, convinced) -> {
          var dialogue = new ByteArrayOutputStream();
          try (var keptFiles = new KeptFiles(second.keptFiles());
              var peer = supervisors.startInteractor(second.spec(), modeOf(second))) {
            slot.whenWanted(peer::cancel);
            peer.awaitReady();
            peer.deliverTo(OutputStream.nullOutputStream(), keptFiles);
            SupervisorReport report;
            try (var own =
                supervisors.join(peer, other.recorded(), request.spec(), modeOf(request))) {
              slot.whenWanted(own::cancel);
              own.awaitReady();
              own.deliverTo(dialogue, new KeptFiles(null));
              begin(peer, second);
              begin(own, request);
              peer.whenEnded(
                  last -> {
                    if (!last.exitedWith(other.contentCode())) {
                      own.cancel();
                    }
                  });
              report = own.awaitReport();
            }
            BoxResult result =
                report.wasCancelled()
                        && peer.hasEnded()
                        && !peer.awaitReport().exitedWith(other.contentCode())
                    ? report.resultOfKill(dialogue.toByteArray())
                    : report.result(dialogue.toByteArray(), convinced);
            if (request.output() != null) {
              Files.write(request.output(), result.output());
            }
            return withParting(result, peer, report.peerEnded(), convinced);
          }
        });
  }

  /** After a deadlock, or a failure that the other side cannot cope with, it has no say. */
  private static BoxResult withParting(
      BoxResult result, Supervisor peer, boolean unprompted, boolean convinced)
      throws DisturbedException, IOException, InterruptedException {
    boolean heard =
        unprompted
            || result.succeeded()
            || (result.ending() != Ending.WALL_LIMIT && peer.endsWithin(LAST_WORD));
    return heard
        ? result.with(
            new Interlocutor.Parting(peer.awaitReport().result(new byte[0], convinced), unprompted))
        : result;
  }

  static Supervisor.Mode modeOf(BoxRequest request) {
    return request.handover() == null ? Supervisor.Mode.PLAIN : Supervisor.Mode.HANDSHAKE;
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

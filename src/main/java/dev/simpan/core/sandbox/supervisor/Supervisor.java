package dev.simpan.core.sandbox.supervisor;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.DisturbedException;
import dev.simpan.core.sandbox.box.ServiceUsage;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One supervisor process, and so one box. A thread of its own runs {@link #listen()}, so that
 * everyone else waits in a way that an interrupt can end.
 */
public final class Supervisor implements AutoCloseable {
  public enum Mode {
    PLAIN,
    HANDSHAKE,
    SERVICE
  }

  /** Longer than the supervisor's own patience with a box that will not stop. */
  private static final long STOP_SECONDS = 15;

  private final Process process;
  private final DataOutputStream commands;
  private final CompletableFuture<Boolean> ready = new CompletableFuture<>();
  private final CompletableFuture<SupervisorReport> report = new CompletableFuture<>();
  private final Queue<CompletableFuture<Optional<ServiceUsage>>> unansweredRests =
      new ConcurrentLinkedQueue<>();
  private volatile CompletableFuture<Optional<ServiceUsage>> usage =
      CompletableFuture.completedFuture(Optional.empty());
  private volatile OutputStream output = OutputStream.nullOutputStream();
  private volatile KeptFiles keptFiles = new KeptFiles(null);
  private volatile @Nullable IOException failureToStore;

  Supervisor(Process process) {
    this.process = process;
    this.commands = new DataOutputStream(process.getOutputStream());
  }

  public void awaitReady() throws DisturbedException, IOException, InterruptedException {
    if (!await(ready)) {
      throw awaitReport().failureToStart();
    }
  }

  public void deliverTo(OutputStream output, KeptFiles keptFiles) {
    this.output = output;
    this.keptFiles = keptFiles;
  }

  /** Starts the clock, and the program unless it is running already. */
  public void go(BoxLimits limits, boolean keepFiles) {
    var payload = ByteBuffer.allocate(4 * Long.BYTES);
    payload.putLong(TimeUnit.MICROSECONDS.convert(limits.cpu()));
    payload.putLong(TimeUnit.MICROSECONDS.convert(limits.wall()));
    payload.putLong(limits.outputBytes());
    payload.putLong(keepFiles ? 1 : 0);
    send(SupervisorFrame.GO, payload.array(), 0, payload.capacity());
  }

  /** Ends a service's call. */
  public void rest() {
    var asked = new CompletableFuture<Optional<ServiceUsage>>();
    usage = asked;
    unansweredRests.add(asked);
    send(SupervisorFrame.REST, new byte[0], 0, 0);
    if (hasEnded()) {
      asked.complete(Optional.empty());
    }
  }

  /** As read at the last rest. Empty if the box ended before it. */
  public Optional<ServiceUsage> awaitUsage() throws InterruptedException {
    return await(usage);
  }

  /** Returns false if the box has ended. Its report then says why. */
  public boolean send(int frameType, byte[] payload, int offset, int length) {
    try {
      SupervisorFrame.write(commands, frameType, payload, offset, length);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  long pid() {
    return process.pid();
  }

  /** Waits no longer than that for its end, and tells whether it has come. */
  public boolean endsWithin(Duration time) throws InterruptedException {
    return await(
        report
            .thenApply(unused -> true)
            .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS));
  }

  public boolean hasEnded() {
    return report.isDone();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for the action.
  public void whenEnded(Consumer<SupervisorReport> action) {
    report.thenAccept(action);
  }

  public SupervisorReport awaitReport() throws IOException, InterruptedException {
    SupervisorReport last = await(report);
    if (failureToStore != null) {
      throw failureToStore;
    }
    return last;
  }

  private static <T> T await(CompletableFuture<T> future) throws InterruptedException {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw new AssertionError("These futures only ever complete normally", e);
    }
  }

  /** Asks it to kill its box, without waiting. */
  public void cancel() {
    if (!hasEnded()) {
      // Process.destroy() would also close the pipe that the report is to come through.
      process.toHandle().destroy();
    }
  }

  /** Returns once the program is dead, even on an interrupted thread. */
  @Override
  public void close() {
    cancel();
    if (report.copy().completeOnTimeout(null, STOP_SECONDS, TimeUnit.SECONDS).join() == null) {
      process.toHandle().destroyForcibly();
    }
  }

  /** Takes in frames until the process has exited, and tells whether it cleaned up after itself. */
  boolean listen() {
    String trouble = "";
    try (var frames = new DataInputStream(process.getInputStream());
        var complaints = process.getErrorStream()) {
      receive(frames);
      trouble = new String(complaints.readAllBytes(), StandardCharsets.UTF_8).strip();
    } catch (IOException e) {
      trouble = e.toString();
      cancel();
    } finally {
      int status = awaitExit();
      process.destroy();
      report.complete(SupervisorReport.lost(trouble.isEmpty() ? "exit status " + status : trouble));
      ready.complete(false);
      unansweredRests.forEach(asked -> asked.complete(Optional.empty()));
    }
    return process.exitValue() == 0;
  }

  /** Process.onExit() would start a thread for every box on a host with few cores. */
  private int awaitExit() {
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      throw new AssertionError("Nobody interrupts a listener", e);
    }
  }

  private void receive(DataInputStream frames) throws IOException {
    var excerpts = new HashMap<Integer, byte[]>();
    for (int type; (type = frames.read()) >= 0; ) {
      byte[] payload = SupervisorFrame.readPayload(frames);
      switch (type) {
        case SupervisorFrame.READY -> ready.complete(true);
        case SupervisorFrame.USAGE ->
            unansweredRests.remove().complete(Optional.of(usageIn(payload)));
        case SupervisorFrame.OUTPUT, SupervisorFrame.FILE, SupervisorFrame.FILE_DATA ->
            store(type, payload);
        case SupervisorFrame.REPORT -> report.complete(SupervisorReport.parse(payload, excerpts));
        default -> excerpts.put(type, payload);
      }
    }
  }

  private static ServiceUsage usageIn(byte[] payload) {
    var numbers = ByteBuffer.wrap(payload);
    return new ServiceUsage(
        Duration.of(numbers.getLong(), ChronoUnit.MICROS),
        Duration.of(numbers.getLong(), ChronoUnit.MICROS),
        numbers.getLong() >> 10);
  }

  private void store(int type, byte[] payload) {
    try {
      switch (type) {
        case SupervisorFrame.OUTPUT -> output.write(payload);
        case SupervisorFrame.FILE -> keptFiles.begin(payload);
        default -> keptFiles.append(payload);
      }
    } catch (IOException e) {
      failureToStore = e;
      cancel();
    }
  }
}

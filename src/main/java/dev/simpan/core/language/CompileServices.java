package dev.simpan.core.language;

import dev.simpan.core.sandbox.BoxResult;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.ServiceBox;
import dev.simpan.core.sandbox.ServiceStoppedException;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * The warm javac processes, each in its box. One is nearly always enough, as waiting for it is
 * cheaper than starting another. More are started so that a slow source holds up nobody else.
 */
final class CompileServices implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(1);
  private static final int SLOTS_PER_KEPT_SERVICE = 4;
  private static final int ERROR_EXCERPT_BYTES = 1000;

  private final Sandbox sandbox;
  private final JvmBoxes boxes;
  private final CompileLimits limits;
  private final Set<ServiceBox> all = ConcurrentHashMap.newKeySet();
  private final BlockingQueue<ServiceBox> idle;

  private record Answer(JavacReply reply, boolean worn) {}

  CompileServices(Sandbox sandbox, JvmBoxes boxes, CompileLimits limits) {
    this.sandbox = sandbox;
    this.boxes = boxes;
    this.limits = limits;
    int kept = Math.max(1, sandbox.slots().count() / SLOTS_PER_KEPT_SERVICE);
    this.idle = new ArrayBlockingQueue<>(kept, /* fair= */ true);
    idle.add(newService());
  }

  JavacReply compile(List<SourceFile> sources, boolean library, Priority priority)
      throws IOException, InterruptedException {
    ServiceBox warm = idle.poll(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    ServiceBox service = warm == null ? newService() : warm;
    try {
      Answer answer =
          service.call(
              limits.forBox(),
              priority,
              (toBox, fromBox) -> {
                JavacReply.ask(toBox, sources, library);
                return new Answer(JavacReply.read(fromBox), fromBox.readBoolean());
              });
      if (answer.worn()) {
        service.restart();
      }
      return answer.reply();
    } catch (ServiceStoppedException e) {
      BoxResult end = e.result();
      return limits
          .exceededBy(end.ending())
          .map(JavacReply.GaveUp::new)
          .orElseThrow(
              () ->
                  new IOException(
                      "The compile service died: " + SafeText.of(end.errors(), ERROR_EXCERPT_BYTES),
                      e));
    } finally {
      if (!idle.offer(service)) {
        all.remove(service);
        service.close();
      }
    }
  }

  private ServiceBox newService() {
    ServiceBox service = sandbox.service(boxes.compiler());
    all.add(service);
    return service;
  }

  @Override
  public void close() {
    all.forEach(ServiceBox::close);
  }
}

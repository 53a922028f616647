package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxSpec;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Services that can stand in for each other. One is nearly always enough, as waiting for a warm one
 * is cheaper than starting another. More are started so that a slow call holds up nobody else.
 *
 * <p>A call takes its service only once it has a slot, so the services go by the slots' priorities.
 */
public final class ServicePool implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final BoxSpec spec;
  private final Supplier<ServiceBox> starter;
  private final BoxRetries attempts;
  private final Set<ServiceBox> all = ConcurrentHashMap.newKeySet();
  private final BlockingQueue<ServiceBox> idle;

  ServicePool(BoxSpec spec, int kept, Supplier<ServiceBox> starter, BoxRetries attempts) {
    this.spec = spec;
    this.starter = starter;
    this.attempts = attempts;
    this.idle = new ArrayBlockingQueue<>(kept, /* fair= */ true);
    idle.add(newService());
  }

  /**
   * As {@link ServiceBox#call}.
   *
   * @param worn tells from a reply that its process should serve no other call
   */
  public <T> T call(BoxLimits limits, Priority priority, ServiceCall<T> exchange, Predicate<T> worn)
      throws ServiceStoppedException, InterruptedException {
    return attempts.<T, ServiceStoppedException>make(
        spec,
        priority,
        (slot, convinced) -> {
          ServiceBox service = take();
          try {
            T reply = service.callIn(slot, convinced, limits, exchange);
            if (worn.test(reply)) {
              service.restart();
            }
            return reply;
          } finally {
            giveBack(service);
          }
        });
  }

  private ServiceBox take() throws InterruptedException {
    ServiceBox warm = idle.poll(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    return warm == null ? newService() : warm;
  }

  private void giveBack(ServiceBox service) {
    if (!idle.offer(service)) {
      all.remove(service);
      service.close();
    }
  }

  private ServiceBox newService() {
    ServiceBox service = starter.get();
    all.add(service);
    return service;
  }

  @Override
  public void close() {
    all.forEach(ServiceBox::close);
  }
}

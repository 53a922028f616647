package dev.simpan.server.worker;

import dev.simpan.core.sandbox.HostReport;
import dev.simpan.core.text.Message;
import dev.simpan.server.publishing.BundledProblems;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Whether this node can do its job. It answers {@code /q/health/ready}. */
@Readiness
@Singleton
public class NodeReadiness implements HealthCheck {
  private final Worker worker;
  private final BundledProblems bundled;

  NodeReadiness(Worker worker, BundledProblems bundled) {
    this.worker = worker;
    this.bundled = bundled;
  }

  /** Whether it is still on its way to being ready. */
  public boolean starting() {
    Worker.Phase phase = worker.state().phase();
    return phase == Worker.Phase.STARTING
        || (phase != Worker.Phase.NO_SANDBOX && !bundled.unchecked().isEmpty());
  }

  /** What keeps it from its job until someone acts. */
  public Optional<Message> fault() {
    HostReport host = worker.state().host();
    if (host != null && !host.works()) {
      return Optional.of(host.findings().get(0).message());
    }
    return bundled.broken().stream()
        .findFirst()
        .map(slug -> Message.of("start.bundle-broken", slug));
  }

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("judge").status(!starting() && fault().isEmpty()).build();
  }
}

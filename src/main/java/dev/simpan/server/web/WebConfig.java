package dev.simpan.server.web;

import dev.simpan.server.config.WholeNumber;
import dev.simpan.server.web.network.TrustedProxies;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import java.util.Optional;

/** The settings of a node that serves pages. */
@ConfigMapping(prefix = "simpan")
public interface WebConfig {
  Optional<String> host();

  /** Not converted unasked: a worker has no port, and Kubernetes may set this to an address. */
  Optional<String> port();

  Optional<String> rateLimits();

  Optional<@WithConverter(TrustedProxies.Parser.class) TrustedProxies> trustedProxies();

  default String hostOrLoopback() {
    return host().map(String::strip).filter(name -> !name.isEmpty()).orElse("127.0.0.1");
  }

  default int portOrDefault() {
    return port().map(new Port()::convert).orElse(8080);
  }

  /** Load tests turn the limits off. */
  default boolean limitsRates() {
    return rateLimits().filter("off"::equalsIgnoreCase).isEmpty();
  }

  final class Port extends WholeNumber {
    private static final long serialVersionUID = 1L;

    public Port() {
      super("SIMPAN_PORT", 1, 65_535);
    }
  }
}

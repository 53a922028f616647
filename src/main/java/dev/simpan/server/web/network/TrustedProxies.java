package dev.simpan.server.web.network;

import dev.simpan.server.config.Environment;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.spi.Converter;

/**
 * The proxies whose {@code X-Forwarded-For} is believed. Quarkus's own setting is not used, because
 * it takes the header's first address, and behind a proxy that appends, a client can write that
 * one.
 */
public final class TrustedProxies {
  public static final TrustedProxies NONE = new TrustedProxies(Networks.NONE);

  /** Some proxies add the port. */
  private static final Pattern WITH_PORT = Pattern.compile("^(\\[.*]|[\\d.]+):\\d+$");

  private final Networks networks;

  private TrustedProxies(Networks networks) {
    this.networks = networks;
  }

  /** Reads {@code SIMPAN_TRUSTED_PROXIES}. */
  public static final class Parser implements Converter<TrustedProxies> {
    private static final long serialVersionUID = 1L;

    @Override
    public TrustedProxies convert(String setting) {
      var networks = Networks.of(setting);
      Optional<String> faulty = networks.faultyEntry();
      if (faulty.isPresent()) {
        throw Environment.invalid("account.bad-proxy", faulty.get());
      }
      return new TrustedProxies(networks);
    }
  }

  /** Walks from the peer back through the header, as far as each hop is a trusted proxy. */
  public String client(String peer, List<String> forwardedFor) {
    List<String> hops = Networks.split(String.join(",", forwardedFor));
    String client = peer;
    for (int i = hops.size() - 1; i >= 0 && networks.contain(client); i--) {
      Optional<InetAddress> hop =
          Networks.address(WITH_PORT.matcher(hops.get(i)).replaceFirst("$1"));
      if (hop.isEmpty()) {
        break;
      }
      client = hop.get().getHostAddress();
    }
    return client;
  }
}

package dev.simpan.server.web;

import dev.simpan.server.config.Environment;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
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
  static final TrustedProxies NONE = new TrustedProxies(List.of());

  private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");

  /** Some proxies add the port. */
  private static final Pattern WITH_PORT = Pattern.compile("^(\\[.*]|[\\d.]+):\\d+$");

  private final List<IpSubnetFilterRule> networks;

  private TrustedProxies(List<IpSubnetFilterRule> networks) {
    this.networks = networks;
  }

  /** Reads {@code SIMPAN_TRUSTED_PROXIES}. */
  public static final class Parser implements Converter<TrustedProxies> {
    private static final long serialVersionUID = 1L;

    @Override
    public TrustedProxies convert(String setting) {
      return new TrustedProxies(
          entries(setting).stream()
              .map(
                  it -> network(it).orElseThrow(() -> Environment.invalid("account.bad-proxy", it)))
              .toList());
    }
  }

  /** Walks from the peer back through the header, as far as each hop is a trusted proxy. */
  String client(String peer, List<String> forwardedFor) {
    List<String> hops = entries(String.join(",", forwardedFor));
    String client = peer;
    for (int i = hops.size() - 1; i >= 0 && trusts(client); i--) {
      Optional<InetAddress> hop = address(WITH_PORT.matcher(hops.get(i)).replaceFirst("$1"));
      if (hop.isEmpty()) {
        break;
      }
      client = hop.get().getHostAddress();
    }
    return client;
  }

  private boolean trusts(String host) {
    return address(host)
        .map(address -> new InetSocketAddress(address, 0))
        .filter(socket -> networks.stream().anyMatch(network -> network.matches(socket)))
        .isPresent();
  }

  private static Optional<IpSubnetFilterRule> network(String entry) {
    String[] parts = entry.split("/", 2);
    try {
      return address(parts[0])
          .map(
              address -> {
                int all = Byte.SIZE * address.getAddress().length;
                int bits = parts.length == 1 ? all : Integer.parseInt(parts[1]);
                return new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT);
              });
    } catch (IllegalArgumentException badLength) {
      return Optional.empty();
    }
  }

  /** It never asks DNS. */
  private static Optional<InetAddress> address(String literal) {
    return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(literal));
  }

  private static List<String> entries(String list) {
    return SEPARATOR.splitAsStream(list).filter(entry -> !entry.isEmpty()).toList();
  }
}

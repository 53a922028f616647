package dev.simpan.server.web.network;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Ranges of IP addresses, each in CIDR notation or one address alone. */
public record Networks(List<String> entries) {
  public static final Networks NONE = new Networks(List.of());
  private static final Pattern SEPARATOR = Pattern.compile("[,;\\s]+");

  /** From a list with commas, semicolons, spaces or line breaks. It may have faulty entries. */
  public static Networks of(String list) {
    return new Networks(split(list));
  }

  public Optional<String> faultyEntry() {
    return entries.stream().filter(entry -> range(entry).isEmpty()).findFirst();
  }

  public boolean contain(String host) {
    return address(host)
        .map(address -> new InetSocketAddress(address, 0))
        .filter(
            socket ->
                entries.stream()
                    .flatMap(entry -> range(entry).stream())
                    .anyMatch(range -> range.matches(socket)))
        .isPresent();
  }

  /** It never asks DNS. */
  static Optional<InetAddress> address(String literal) {
    return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(literal));
  }

  static List<String> split(String list) {
    return SEPARATOR.splitAsStream(list).filter(entry -> !entry.isEmpty()).toList();
  }

  private static Optional<IpSubnetFilterRule> range(String entry) {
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
}

package dev.simpan.server.classroom;

import dev.simpan.server.account.AccountNames;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.WebConfig;
import jakarta.inject.Singleton;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The address at which learners open Simpan, which need not be the one in the teacher's browser.
 */
@Singleton
public class SiteAddresses {
  private static final int MAX_LENGTH = 200;
  private static final Pattern ADDRESS =
      Pattern.compile("(?i)https?://([\\p{L}\\p{N}._-]+|\\[[\\p{XDigit}:]+])(:\\d{1,5})?(/\\S*)?");
  private static final Pattern EVERY_NETWORK = Pattern.compile("0\\.0\\.0\\.0|\\[?::]?");
  private static final Pattern THIS_COMPUTER =
      Pattern.compile(
          "(?i)(https?://)?(127\\.[\\d.]+|0\\.0\\.0\\.0|(.*\\.)?localhost|\\[?::1]?)(:\\d+)?");

  /** Networks that exist only within the host, for its containers and virtual machines. */
  private static final Pattern INNER_NETWORK =
      Pattern.compile("(docker|br-|veth|virbr|lxc|lxd|podman|cni|vmnet|vboxnet).*");

  private final Sql sql;
  private final RequestContext context;
  private final String host;
  private final int port;

  SiteAddresses(Sql sql, RequestContext context, WebConfig config) {
    this.sql = sql;
    this.context = context;
    this.host = config.hostOrLoopback();
    this.port = config.portOrDefault();
  }

  public enum Origin {
    CHOSEN,
    BROWSER,
    /** This computer's address in its network. */
    GUESSED,
    /** The same, but the server does not listen there. */
    UNREACHABLE
  }

  /** Its URL is empty if none is known. */
  public record SiteAddress(String url, Origin source) {
    public boolean doubtful() {
      return source == Origin.GUESSED || source == Origin.UNREACHABLE;
    }
  }

  public SiteAddress current() {
    String chosen = chosen();
    if (!chosen.isEmpty()) {
      return new SiteAddress(chosen, Origin.CHOSEN);
    }
    if (!THIS_COMPUTER.matcher(context.origin()).matches()) {
      return new SiteAddress(context.origin(), Origin.BROWSER);
    }
    boolean everywhere = EVERY_NETWORK.matcher(host).matches();
    boolean unreachable = !everywhere && THIS_COMPUTER.matcher(host).matches();
    Optional<String> name = everywhere || unreachable ? addressInTheNetwork() : Optional.of(host);
    return new SiteAddress(
        name.map(found -> "http://" + found + ":" + port).orElse(""),
        unreachable ? Origin.UNREACHABLE : Origin.GUESSED);
  }

  /** Empty if the admins have set none. */
  String chosen() {
    return sql.first("select site_address from installation", row -> row.getString(1)).orElse("");
  }

  void choose(String typed) {
    String tidy = AccountNames.tidy(typed).replaceFirst("/$", "");
    String url = tidy.isEmpty() || tidy.contains("://") ? tidy : "http://" + tidy;
    if (url.length() > MAX_LENGTH || !(url.isEmpty() || ADDRESS.matcher(url).matches())) {
      throw Refusal.invalid("member.bad-address");
    }
    sql.execute("update installation set site_address = ?", url);
  }

  private static Optional<String> addressInTheNetwork() {
    try {
      var networks = Collections.list(NetworkInterface.getNetworkInterfaces());
      return networks.stream()
          .filter(network -> !INNER_NETWORK.matcher(network.getName()).matches())
          .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
          .flatMap(NetworkInterface::inetAddresses)
          .filter(address -> address instanceof Inet4Address)
          .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
          .map(InetAddress::getHostAddress)
          .findFirst();
    } catch (SocketException noNetwork) {
      return Optional.empty();
    }
  }
}

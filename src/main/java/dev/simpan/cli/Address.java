package dev.simpan.cli;

import dev.simpan.core.text.Message;
import dev.simpan.server.database.StartupException;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Where the server listens. */
record Address(String host, int port) {
  private static final int MAX_PORT = 65_535;

  static Address from(Map<String, String> environment) throws StartupException {
    String host = environment.getOrDefault("SIMPAN_HOST", "").strip();
    String port = environment.getOrDefault("SIMPAN_PORT", "").strip();
    int number = port.isEmpty() ? 8080 : port.matches("[0-9]{1,5}") ? Integer.parseInt(port) : 0;
    if (number < 1 || number > MAX_PORT) {
      throw new StartupException("start.bad-port", port);
    }
    return new Address(host.isEmpty() ? "127.0.0.1" : host, number);
  }

  /** Tries it before the slow parts start, to name a fault at once and in one line. */
  void requireFree() throws StartupException {
    try (var probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(InetAddress.getByName(host), port));
    } catch (IOException e) {
      boolean busy =
          e instanceof BindException && String.valueOf(e.getMessage()).contains("in use");
      throw new StartupException(
          busy ? "start.port-busy" : "start.cannot-listen",
          host,
          port,
          String.valueOf(e.getMessage()));
    }
  }

  /** Where to open it on this host, and how a classroom can. */
  List<Message> directions() throws IOException {
    InetAddress address = InetAddress.getByName(host);
    var lines = new ArrayList<Message>();
    lines.add(Message.of("start.ready", url(address.isAnyLocalAddress() ? "127.0.0.1" : host)));
    if (address.isLoopbackAddress()) {
      lines.add(Message.of("start.classroom-hint"));
    } else if (address.isAnyLocalAddress()) {
      NetworkInterface.networkInterfaces()
          .flatMap(NetworkInterface::inetAddresses)
          .filter(found -> found instanceof Inet4Address && !found.isLoopbackAddress())
          .forEach(found -> lines.add(Message.of("start.classroom", url(found.getHostAddress()))));
    }
    return lines;
  }

  private String url(String name) {
    return "http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port + "/";
  }
}

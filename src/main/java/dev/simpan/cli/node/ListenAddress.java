package dev.simpan.cli.node;

import dev.simpan.core.text.Message;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.web.WebConfig;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;

/** Where the server listens. */
record ListenAddress(String host, int port) {
  static ListenAddress of(WebConfig config) throws StartupException {
    try {
      return new ListenAddress(config.hostOrLoopback(), config.portOrDefault());
    } catch (IllegalArgumentException e) {
      throw new StartupException(Message.verbatim(String.valueOf(e.getMessage())));
    }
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

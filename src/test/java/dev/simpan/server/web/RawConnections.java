package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Connections that send what they are given, and then neither send nor read until told to. */
final class RawConnections implements AutoCloseable {
  private static final int PATIENCE_MS = 30_000;

  private final TestServer server;
  private final List<Socket> sockets = new ArrayList<>();

  RawConnections(TestServer server) {
    this.server = server;
  }

  /** The head of a request, such as {@code GET /}, with more headers. */
  static String head(String request, String... headers) {
    var head = new StringBuilder(request + " HTTP/1.1\r\nHost: 127.0.0.1\r\n");
    List.of(headers).forEach(header -> head.append(header).append("\r\n"));
    return head + "\r\n";
  }

  Socket send(String start) throws IOException {
    var socket = new Socket();
    sockets.add(socket);
    // So that the server, not the kernel, is left with what is not read.
    socket.setReceiveBufferSize(4096);
    socket.setSoTimeout(PATIENCE_MS);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
    socket.getOutputStream().write(start.getBytes(UTF_8));
    return socket;
  }

  void send(int count, String start) throws IOException {
    for (int i = 0; i < count; i++) {
      send(start);
    }
  }

  /** The status of the next answer. It fails if none comes. */
  static int status(Socket socket) throws IOException {
    String start = new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
    return Integer.parseInt(start.substring("HTTP/1.1 ".length()));
  }

  @Override
  public void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }
}

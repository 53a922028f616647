package dev.simpan.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.function.Consumer;

/**
 * An open page that holds an event stream, at little cost to the cores that it shares with the
 * server.
 */
final class StreamWatcher implements AutoCloseable {
  private final Socket socket;

  /** Returns once the stream is open. Each update is given as its line of JSON. */
  StreamWatcher(Client who, String path, Consumer<String> onUpdate) {
    try {
      socket = new Socket(InetAddress.getLoopbackAddress(), who.server().port());
      String request =
          "GET %s HTTP/1.1\r\nHost: localhost\r\nCookie: %s\r\n\r\n"
              .formatted(path, who.headers().get("Cookie"));
      socket.getOutputStream().write(request.getBytes(UTF_8));
      var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      assertThat(lines.readLine()).contains(" 200 ");
      var reader = new Thread(() -> read(lines, onUpdate));
      reader.setDaemon(true);
      reader.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An event is one chunk, so the chunks' lengths are only lines between them. */
  private void read(BufferedReader lines, Consumer<String> onUpdate) {
    try {
      lines.lines().filter(line -> line.startsWith("data: ")).forEach(onUpdate);
    } catch (UncheckedIOException e) {
      if (!socket.isClosed()) {
        throw e;
      }
    }
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

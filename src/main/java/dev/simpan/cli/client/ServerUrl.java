package dev.simpan.cli.client;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** A server's scheme, host and port. */
record ServerUrl(String base) {
  private static final int MAX_PORT = 65_535;

  /** Takes what people paste: an address without its scheme, or that of any page. */
  static ServerUrl parse(String text) throws ClientException {
    try {
      var uri = new URI(text.contains("://") ? text.strip() : "http://" + text.strip());
      String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
      if (!scheme.matches("https?") || uri.getHost() == null || uri.getPort() > MAX_PORT) {
        throw new ClientException("client.bad-address", text);
      }
      String port = uri.getPort() < 0 ? "" : ":" + uri.getPort();
      return new ServerUrl(scheme + "://" + uri.getHost() + port);
    } catch (URISyntaxException e) {
      throw new ClientException("client.bad-address", text);
    }
  }

  URI api(String path) {
    return URI.create(base + "/api/v1" + path);
  }
}

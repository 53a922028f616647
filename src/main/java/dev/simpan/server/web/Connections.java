package dev.simpan.server.web;

import io.vertx.core.Context;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;

/** What Vert.x's public interface does not offer of a request's connection. */
public final class Connections {
  private Connections() {}

  public static Context eventLoop(HttpServerRequest request) {
    return ((ConnectionBase) request.connection()).getContext();
  }

  /** Vert.x's own {@code close} would first wait until the client has read all that is unsent. */
  public static void abort(HttpServerRequest request) {
    var unused = ((ConnectionBase) request.connection()).channelHandlerContext().close();
  }
}

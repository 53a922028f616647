package dev.simpan.server.web.transfer;

import dev.simpan.server.web.Connections;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Keeps RESTEasy from reading the socket, which it does with a blocked thread. */
@Singleton
class ConnectionFilter {
  private static final int PRIORITY = 10;

  void register(@Observes Filters filters) {
    filters.register(ConnectionFilter::prepare, PRIORITY);
  }

  private static void prepare(RoutingContext routing) {
    var request = routing.request();
    if (routing.response().writeQueueFull()) {
      // It asks again and again without reading, so its answers would pile up.
      Connections.abort(request);
      return;
    }
    // RESTEasy takes this for the body, until RequestBodies hands it the real one.
    ((RoutingContextInternal) routing).setBody(Buffer.buffer(0));
    // A client may not read its refusal until the rest of its body is taken.
    routing.addBodyEndHandler(unused -> request.resume());
    routing.next();
  }
}

package dev.simpan.server.web;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.regex.Pattern;

/**
 * Lets programs in a few at a time. When a class submits in one instant, the rest wait here without
 * a thread or a connection to the database, so that no page has to stand in line behind them.
 */
@Singleton
class Turnstile {
  private static final Pattern SENDS_A_PROGRAM =
      Pattern.compile("(/api/v1)?/problems/[^/]+(/submissions|/runs)?");
  private static final int WIDTH = Math.max(2, Runtime.getRuntime().availableProcessors());
  private static final int FILTER_PRIORITY = 10;

  /** A sender on a slow line keeps its request, but not its place. */
  private static final int LONGEST_STAY_MS = 200;

  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private int inside;

  void register(@Observes Filters filters) {
    filters.register(this::admit, FILTER_PRIORITY);
  }

  private void admit(RoutingContext request) {
    if (!request.request().method().equals(HttpMethod.POST)
        || !SENDS_A_PROGRAM.matcher(request.request().path()).matches()) {
      request.next();
      return;
    }
    var context = Vertx.currentContext();
    arrive(() -> context.runOnContext(unused -> pass(request)));
  }

  private void pass(RoutingContext request) {
    if (request.response().closed()) {
      leave();
      return;
    }
    long timer = request.vertx().setTimer(LONGEST_STAY_MS, unused -> leave());
    // RESTEasy takes the response's end handler for itself.
    request.addHeadersEndHandler(
        unused -> {
          if (request.vertx().cancelTimer(timer)) {
            leave();
          }
        });
    request.next();
  }

  private synchronized void arrive(Runnable entry) {
    if (inside < WIDTH) {
      inside++;
      entry.run();
    } else {
      waiting.add(entry);
    }
  }

  private synchronized void leave() {
    Runnable next = waiting.poll();
    if (next == null) {
      inside--;
    } else {
      next.run();
    }
  }
}

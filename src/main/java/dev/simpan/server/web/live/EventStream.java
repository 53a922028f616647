package dev.simpan.server.web.live;

import dev.simpan.server.database.PlainJson;
import dev.simpan.server.web.ClientBudget;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends a part whenever it changes: as the event {@code update}, and at last as {@code end}. It
 * writes to Vert.x directly, since RESTEasy's sink can close in the middle of an event, and queues
 * without limit for a client who does not read.
 */
final class EventStream implements Watch.Look {
  /** The part as text, and once more as an event that may be unsent. */
  private static final int BYTES_PER_CHARACTER = 4;

  private final HttpServerResponse response;
  private final Supplier<LivePart> state;
  private final CompletableFuture<?> over;
  private final ClientBudget.Share share;
  private @Nullable LivePart part;
  private @Nullable String sent;

  EventStream(
      HttpServerResponse response,
      Supplier<LivePart> state,
      CompletableFuture<?> over,
      ClientBudget.Share share) {
    this.response = response;
    this.state = state;
    this.over = over;
    this.share = share;
  }

  @Override
  public void take(boolean changed) {
    if (response.ended()) {
      return;
    }
    if (changed || part == null) {
      part = state.get();
    }
    String html = part.html().get();
    share.resize(
        Watchers.REQUEST_BYTES + (part.shared() ? 1L : BYTES_PER_CHARACTER) * html.length());
    if (!response.headWritten()) {
      response
          .setChunked(true)
          .putHeader(HttpHeaders.CONTENT_TYPE, MediaType.SERVER_SENT_EVENTS)
          .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
          .closeHandler(unused -> over.cancel(false));
    } else if (response.writeQueueFull()) {
      // A later heartbeat sends what holds by then.
      return;
    }
    if (part.finished()) {
      response.end(event("end", html)).onComplete(unused -> over.cancel(false));
    } else {
      response
          .write(html.equals(sent) ? "event: unchanged\ndata:\n\n" : event("update", html))
          .onFailure(closed -> over.cancel(false));
    }
    sent = html;
  }

  /** As one JSON string, since the event format would change line breaks. */
  private static String event(String name, String html) {
    return "event: " + name + "\ndata: " + PlainJson.write(html) + "\n\n";
  }
}

package dev.simpan.server.web;

import dev.simpan.server.database.StoredJson;
import jakarta.ws.rs.sse.Sse;
import jakarta.ws.rs.sse.SseEventSink;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends a part whenever it changes: as the event {@code update}, and at last as {@code end}. */
final class EventStream implements Watch.Look {
  private final Sse sse;
  private final SseEventSink sink;
  private final Supplier<LivePart> state;
  private final CompletableFuture<Boolean> over;
  private @Nullable LivePart part;
  private @Nullable String sent;

  EventStream(
      Sse sse, SseEventSink sink, Supplier<LivePart> state, CompletableFuture<Boolean> over) {
    this.sse = sse;
    this.sink = sink;
    this.state = state;
    this.over = over;
  }

  @Override
  public void take(boolean changed) {
    if (changed || part == null) {
      part = state.get();
    }
    boolean finished = part.finished();
    String html = part.html().get();
    var event =
        html.equals(sent) && !finished
            ? sse.newEventBuilder().comment("unchanged").build()
            // As one JSON string, since the event format would change line breaks.
            : sse.newEvent(finished ? "end" : "update", StoredJson.write(html));
    sent = html;
    var unused =
        sink.send(event)
            .whenComplete(
                (done, failure) -> {
                  if (failure != null || finished) {
                    over.complete(true);
                  }
                });
  }
}

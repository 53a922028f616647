package dev.simpan.server.web;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.queue.Ticket;
import java.util.function.Supplier;

/**
 * The part of a page that changes by itself, and whether it has stopped changing.
 *
 * @param html asked at every heartbeat and kept for as long as the page is open, so it must be
 *     cheap, and hold on to little
 */
public record LivePart(Supplier<String> html, boolean finished) {
  /** A part that stays as it is until the next signal. */
  public static LivePart of(Pages.Page part, boolean finished) {
    String html = part.html();
    return new LivePart(() -> html, finished);
  }

  /** A place in the queue, which moves with no signal. */
  public static LivePart queued(Pages pages, Tongue tongue, String heading, Ticket ticket) {
    return new LivePart(
        () -> pages.part("queued", tongue).with("heading", heading).with("ticket", ticket).html(),
        false);
  }
}

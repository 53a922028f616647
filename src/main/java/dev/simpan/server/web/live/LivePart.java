package dev.simpan.server.web.live;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.queue.QueueTicket;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.WebTemplates;
import io.quarkus.qute.TemplateInstance;
import java.util.function.Supplier;

/**
 * The part of a page that changes by itself, and whether it has stopped changing.
 *
 * @param html asked at every heartbeat and kept for as long as the page is open, so it must be
 *     cheap, and hold on to little
 * @param shared whether all its watchers are given the same string, which then is no one's to pay
 *     for
 */
public record LivePart(Supplier<String> html, boolean finished, boolean shared) {
  public LivePart(Supplier<String> html, boolean finished) {
    this(html, finished, /* shared= */ false);
  }

  /** A part that stays as it is until the next signal. */
  public static LivePart of(TemplateInstance part, UiLanguage uiLanguage, boolean finished) {
    String html = Pages.part(part, uiLanguage);
    return new LivePart(() -> html, finished);
  }

  /** A place in the queue, which moves with no signal. */
  public static LivePart queued(UiLanguage uiLanguage, String heading, QueueTicket ticket) {
    return new LivePart(() -> Pages.part(WebTemplates.queued(heading, ticket), uiLanguage), false);
  }
}

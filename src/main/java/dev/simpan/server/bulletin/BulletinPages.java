package dev.simpan.server.bulletin;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the bulletin of an open page up to date. */
@Path("/")
public class BulletinPages {
  private final Bulletins bulletins;
  private final ClarificationStore store;
  private final CourseAccess access;
  private final Watchers watchers;
  private final Notifications notifications;
  private final Clock clock;
  private final RequestContext context;

  BulletinPages(
      Bulletins bulletins,
      ClarificationStore store,
      CourseAccess access,
      Watchers watchers,
      Notifications notifications,
      Clock clock,
      RequestContext context) {
    this.bulletins = bulletins;
    this.store = store;
    this.access = access;
    this.watchers = watchers;
    this.notifications = notifications;
    this.clock = clock;
    this.context = context;
  }

  /** It ends at once for one who has signed out since the page was made. */
  @GET
  @Path("/bulletin/events")
  @MinimumRole(Role.VISITOR)
  @OpenInLockdown
  public void follow() {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    List<String> topics =
        Stream.concat(
                Stream.of(readTopic(viewer)),
                access.current(viewer).stream()
                    .flatMap(seat -> ClarificationStore.topics(seat).stream()))
            .toList();
    watchers.streamQuietly(
        topics,
        () -> {
          var shown = new Shown(viewer, uiLanguage);
          return new LivePart(shown::html, shown.html().isEmpty());
        });
  }

  /** The next one that is unread then takes its place, in every open page. */
  @POST
  @Path("/bulletin/read/{id}")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public void markRead(@PathParam("id") long id) {
    store.markRead(context.viewer(), Stream.of(id));
    notifications.send(readTopic(context.viewer()));
  }

  private static String readTopic(Viewer viewer) {
    return "read:" + viewer.id();
  }

  /** Is read anew only when an exam begins or ends, so a heartbeat costs no query. */
  private final class Shown {
    private final Viewer viewer;
    private final UiLanguage uiLanguage;
    private Instant holdsUntil = Instant.MIN;
    private String html = "";

    Shown(Viewer viewer, UiLanguage uiLanguage) {
      this.viewer = viewer;
      this.uiLanguage = uiLanguage;
    }

    String html() {
      if (clock.instant().isAfter(holdsUntil)) {
        Bulletin bulletin = bulletins.of(viewer);
        holdsUntil = bulletin == null ? Instant.MAX : bulletin.holdsUntil();
        html = bulletin == null ? "" : Pages.part(BulletinTemplates.bar(bulletin), uiLanguage);
      }
      return html;
    }
  }
}

package dev.simpan.server.bulletin;

import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.access.Sittings;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a viewer's bulletin. The layout reaches it by its name. */
@Named
@Singleton
public class Bulletins {
  private static final int MAX_UNREAD = 3;

  private final CourseAccess access;
  private final Clarifications clarifications;

  Bulletins(CourseAccess access, Clarifications clarifications) {
    this.access = access;
    this.clarifications = clarifications;
  }

  /** Null for one who is in no running course. */
  public @Nullable Bulletin of(Viewer viewer) {
    List<Seat> seats = access.current(viewer);
    if (seats.isEmpty()) {
      return null;
    }
    Sittings sittings = seats.get(0).sittings();
    return new Bulletin(
        seats,
        sittings,
        seats.stream().allMatch(Seat::isStaff)
            ? List.of()
            : clarifications.unread(sittings, MAX_UNREAD),
        seats.stream()
            .filter(Seat::isStaff)
            .flatMap(seat -> clarifications.backlog(seat).stream())
            .toList());
  }
}

package dev.simpan.server.access;

import dev.simpan.core.text.UiLanguage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One term of a course. Its times are typed and shown in its zone. */
public record Course(long id, String slug, String title, ZoneId zone, boolean archived) {
  private static final Map<UiLanguage, DateTimeFormatter> SHOWN =
      Map.of(
          UiLanguage.ENGLISH, DateTimeFormatter.ofPattern("EEE d MMM yyyy, HH:mm", Locale.ENGLISH),
          UiLanguage.KOREAN, DateTimeFormatter.ofPattern("yyyy. M. d.(EEE) HH:mm", Locale.KOREAN));

  /** From a row that has a course's columns. */
  public static Course read(ResultSet row) throws SQLException {
    return new Course(
        row.getLong("id"),
        row.getString("slug"),
        row.getString("title"),
        ZoneId.of(row.getString("time_zone")),
        row.getBoolean("archived"));
  }

  public String path() {
    return "/courses/" + slug;
  }

  /** With its seconds if it has any, since they can decide whether it is late. */
  public String time(Instant instant, UiLanguage uiLanguage) {
    var local = instant.atZone(zone);
    return local.format(SHOWN.get(uiLanguage))
        + (local.getSecond() == 0 ? "" : String.format(Locale.ROOT, ":%02d", local.getSecond()));
  }

  /** As a form's field holds it. Empty for none. */
  public String typed(@Nullable Instant instant) {
    return instant == null
        ? ""
        : LocalDateTime.ofInstant(instant, zone).truncatedTo(ChronoUnit.SECONDS).toString();
  }

  /**
   * As the history keeps it: right in either language, and after a change of zone. Empty for none.
   */
  public String recorded(@Nullable Instant instant) {
    return instant == null
        ? ""
        : typed(instant).replace('T', ' ')
            + " "
            + instant.atZone(zone).format(DateTimeFormatter.ofPattern("O", Locale.ROOT));
  }
}

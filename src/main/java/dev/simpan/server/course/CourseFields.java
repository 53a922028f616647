package dev.simpan.server.course;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.web.JsonBodies;
import dev.simpan.server.web.Refusal;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks what is typed or sent about a course. A refusal names the field by its label. */
public final class CourseFields {
  private static final int MAX_TITLE_LENGTH = 100;
  private static final int MAX_QUOTED_BYTES = 60;
  private static final Instant LATEST = Instant.parse("9999-12-30T00:00:00Z");
  private static final Pattern SLUG = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");

  /** Only with the year first, since 03/04/2027 can be two days. */
  private static final Pattern LOCAL_TIME =
      Pattern.compile(
          "(\\d{4}) ?[-./년] ?(\\d\\d?) ?[-./월] ?(\\d\\d?)[.일]?[Tt ](\\d\\d?):(\\d\\d)(?::(\\d\\d))?");

  private CourseFields() {}

  public static String slug(String text) {
    if (!SLUG.matcher(text).matches()) {
      throw Refusal.invalid("course.bad-slug");
    }
    return text;
  }

  public static String title(@Nullable String text) {
    String title = AccountNames.tidy(text);
    if (title.isEmpty() || title.length() > MAX_TITLE_LENGTH) {
      throw Refusal.invalid("course.bad-title", MAX_TITLE_LENGTH);
    }
    return title;
  }

  /** Text of several lines. */
  public static String prose(@Nullable String text, int maxLength, Message label) {
    String prose = SafeText.of(requireNonNullElse(text, "")).replace("\r\n", "\n").strip();
    if (prose.length() > maxLength) {
      throw Refusal.invalid(label.within("course.too-long", maxLength));
    }
    return prose;
  }

  static ZoneId zone(String name) {
    return ZoneId.getAvailableZoneIds().stream()
        .filter(name.strip()::equalsIgnoreCase)
        .findFirst()
        .map(ZoneId::of)
        .orElseThrow(() -> Refusal.invalid("course.bad-zone", quoted(name)));
  }

  /**
   * A time on the course's clocks, or null for an empty field. One that comes twice is the later.
   */
  public static @Nullable Instant localTime(String text, ZoneId zone, Message label) {
    if (text.isBlank()) {
      return null;
    }
    Refusal bad = Refusal.invalid(label.within("course.bad-time", quoted(text)));
    Matcher typed = LOCAL_TIME.matcher(AccountNames.tidy(text));
    if (!typed.matches()) {
      throw bad;
    }
    int[] at =
        IntStream.rangeClosed(1, typed.groupCount())
            .map(group -> Integer.parseInt(requireNonNullElse(typed.group(group), "0")))
            .toArray();
    try {
      var local = LocalDateTime.of(at[0], at[1], at[2], at[3], at[4], at[5]);
      if (zone.getRules().getValidOffsets(local).isEmpty()) {
        throw Refusal.invalid(label.within("course.skipped-time", quoted(text), zone));
      }
      return storable(local.atZone(zone).withLaterOffsetAtOverlap().toInstant(), bad);
    } catch (DateTimeException e) {
      throw bad;
    }
  }

  public static Instant requiredLocalTime(String text, ZoneId zone, Message label) {
    Instant time = localTime(text, zone, label);
    if (time == null) {
      throw Refusal.invalid(label.within("course.no-time"));
    }
    return time;
  }

  public static LocalDate day(String text, Message label) {
    try {
      return LocalDate.ofInstant(
          requiredLocalTime(text.strip() + " 0:00", ZoneOffset.UTC, label), ZoneOffset.UTC);
    } catch (Refusal refusal) {
      throw Refusal.invalid(label.within("course.bad-day", quoted(text)));
    }
  }

  /** ISO 8601 with an offset, as the API has it. */
  public static Instant isoTime(@Nullable String text, String field) {
    String sent = JsonBodies.required(text, field);
    Refusal bad = Refusal.invalid("course.bad-iso-time", field, quoted(sent));
    try {
      return storable(OffsetDateTime.parse(sent.strip()).toInstant(), bad);
    } catch (DateTimeException e) {
      throw bad;
    }
  }

  public static @Nullable Instant optionalIsoTime(@Nullable String text, String field) {
    return text == null ? null : isoTime(text, field);
  }

  /** With a point as its decimal mark, since 1,500 can be two numbers. */
  public static double number(String text, Message label) {
    String digits = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
    if (!digits.matches("-?(\\d{1,9}(\\.\\d{0,20})?|\\.\\d{1,20})")) {
      throw Refusal.invalid(label.within("course.bad-number", quoted(text)));
    }
    return Double.parseDouble(digits);
  }

  /** Gives it with two decimals. */
  public static double upTo(double max, double value, Message label) {
    if (!(value >= 0 && value <= max)) {
      throw Refusal.invalid(label.within("course.out-of-range", Points.text(max)));
    }
    return Points.rounded(value);
  }

  public static String quoted(String text) {
    return SafeText.of(text.strip(), MAX_QUOTED_BYTES);
  }

  private static Instant storable(Instant instant, Refusal bad) {
    if (instant.isBefore(Instant.EPOCH) || instant.isAfter(LATEST)) {
      throw bad;
    }
    return instant.truncatedTo(ChronoUnit.MICROS);
  }
}

package dev.simpan.server.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.Course;
import dev.simpan.server.web.Refusal;
import java.time.Instant;
import java.time.ZoneId;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourseFieldsTest {
  private static final ZoneId SEOUL = ZoneId.of("Asia/Seoul");
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
  private static final Message DUE = Message.of("assignment.due");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-03-05T23:59",
        " 2027-3-5  23:59:00",
        "2027. 3. 5. 23:59",
        "2027/03/05 23:59",
        "2027년 3월 5일 23:59"
      })
  void aTimeIsReadOnTheCoursesClocks(String typed) {
    assertThat(CourseFields.localTime(typed, SEOUL, DUE)).isEqualTo("2027-03-05T14:59:00Z");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-02-30 10:00",
        "03/05/2027 10:00",
        "2027-03-05",
        "2027-03-05 24:00",
        "0027-03-05 10:00",
        "soon"
      })
  void aBadTimeIsRefusedWithItsFieldAndItsText(String typed) {
    assertThat(refusal(() -> CourseFields.localTime(typed, SEOUL, DUE)))
        .startsWith("Due: \"" + typed + "\"");
  }

  @Test
  void summerTimeSkipsAnHourAndRepeatsOne() {
    assertThat(refusal(() -> CourseFields.localTime("2027-03-28 02:30", BERLIN, DUE)))
        .contains("skip");
    assertThat(CourseFields.localTime("2027-10-31 02:30", BERLIN, DUE))
        .isEqualTo("2027-10-31T01:30:00Z");
  }

  @Property(tries = 200, seed = "16")
  void whatAFormShowsIsReadBackAsTheSameTime(
      @ForAll @IntRange(min = 0, max = Integer.MAX_VALUE) int seconds) {
    var time = Instant.ofEpochSecond(600_000_000L + seconds);

    assertThat(
            CourseFields.localTime(new Course(1, "a", "A", SEOUL, false).typed(time), SEOUL, DUE))
        .isEqualTo(time);
  }

  @Test
  void aNumberWithACommaIsNotGuessedAt() {
    assertThat(CourseFields.number(" １２.5 ", DUE)).isEqualTo(12.5);
    assertThat(refusal(() -> CourseFields.number("1,500", DUE))).contains("\"1,500\" is no number");
  }

  private static String refusal(Runnable reading) {
    return UiLanguage.ENGLISH.say(
        org.junit.jupiter.api.Assertions.assertThrows(Refusal.class, reading::run).reason());
  }
}

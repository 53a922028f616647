package dev.simpan.server.classroom;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a column of a roster can hold, and the headings that say so, the surest first. */
public enum Field {
  USERNAME(
      "username 아이디 사용자아이디 사용자id userid login loginid 로그인id 계정 학번 학생번호 수강생번호"
          + " studentid studentnumber studentno idnumber id user account email emailaddress 이메일"),
  NAME("displayname 성명 fullname studentname 학생명 학생이름 name 이름 firstname givenname"),
  FAMILY_NAME("lastname familyname surname 성"),
  SECTION("section 분반 반 학급 class group 그룹 조");

  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}]");

  /** As in {@code 이름(Name)} or {@code Name / 이름}. */
  private static final Pattern BETWEEN_ALTERNATIVES = Pattern.compile("[(\\[/]");

  private final String headings;

  Field(String headings) {
    this.headings = " " + headings + " ";
  }

  /** How many of the fields a row names. */
  static int headingsIn(Sheet.Row row) {
    return (int) Stream.of(values()).filter(field -> field.columnIn(row).isPresent()).count();
  }

  /** The column whose heading names this field most surely. */
  Optional<Integer> columnIn(Sheet.Row row) {
    return IntStream.range(0, row.cells().size())
        .boxed()
        .filter(column -> rank(row.cell(column)) >= 0)
        .min(Comparator.comparingInt(column -> rank(row.cell(column))));
  }

  /** Negative for a cell that is no heading of this field. One with a digit, as 1반, is a value. */
  private int rank(String cell) {
    if (cell.chars().anyMatch(Character::isDigit)) {
      return -1;
    }
    return BETWEEN_ALTERNATIVES
        .splitAsStream(Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
        .map(words -> NOT_A_LETTER.matcher(words).replaceAll(""))
        .mapToInt(heading -> headings.indexOf(" " + heading + " "))
        .filter(place -> place >= 0)
        .findFirst()
        .orElse(-1);
  }
}

package dev.simpan.server.classroom;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.account.Names;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The students of a sheet, and the rows that cannot become one. */
public record Roster(List<Student> students, List<Skipped> skipped) {
  private static final Pattern TOTAL = Pattern.compile("(?i)(합 ?계|총 ?계|총원|계|total|sum):?");

  /** A student number that a spreadsheet has formatted: 20,261,001 or 20261001.00. */
  private static final Pattern FORMATTED_NUMBER =
      Pattern.compile("(\\d{1,3}(?:[, ']\\d{3})+|\\d{1,3}(?:\\.\\d{3}){2,}|\\d+)(?:[.,]00?)?");

  /** One whose digits a spreadsheet has lost: 2.02612E+11. */
  private static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d+");

  private static final Pattern HANGUL = Pattern.compile("\\p{IsHangul}+");
  private static final char UNREADABLE = '\uFFFD';

  public record Student(int row, String username, String displayName, String section) {}

  public record Skipped(int row, String text, Message reason) {}

  static Roster read(Sheet sheet, Layout layout) {
    var students = new LinkedHashMap<String, Student>();
    var skipped = new ArrayList<Skipped>();
    for (Sheet.Row row : sheet.rows()) {
      if (row.number() < layout.firstRow()) {
        continue;
      }
      Student student = student(row, layout);
      String key = student.username().toLowerCase(Locale.ROOT);
      notAStudent(row, layout)
          .or(() -> fault(student))
          .or(() -> Optional.ofNullable(students.get(key)).map(Roster::repeats))
          .ifPresentOrElse(
              reason -> skipped.add(new Skipped(row.number(), excerpt(row), reason)),
              () -> students.put(key, student));
    }
    return new Roster(List.copyOf(students.values()), skipped);
  }

  private static Student student(Sheet.Row row, Layout layout) {
    return new Student(
        row.number(),
        username(row.cell(layout.column(Field.USERNAME))),
        fullName(row.cell(layout.column(Field.NAME)), row.cell(layout.column(Field.FAMILY_NAME))),
        row.cell(layout.column(Field.SECTION)));
  }

  /** Full-width letters and digits become those that the student will type. */
  private static String username(String cell) {
    String typed = Normalizer.normalize(cell, Normalizer.Form.NFKC);
    var number = FORMATTED_NUMBER.matcher(typed);
    return number.matches() ? number.group(1).replaceAll("\\D", "") : typed;
  }

  private static String fullName(String given, String family) {
    return HANGUL.matcher(family + given).matches()
        ? family + given
        : (given + " " + family).strip();
  }

  /** Headings that each printed page repeats, or a total at the foot. */
  private static Optional<Message> notAStudent(Sheet.Row row, Layout layout) {
    String first = row.cells().stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    boolean other =
        Field.headingsIn(row) > 1
            || (layout.column(Field.FAMILY_NAME) == Layout.NO_COLUMN
                && TOTAL.matcher(first).matches());
    return other ? Optional.of(Message.of("roster.not-a-student")) : Optional.empty();
  }

  private static Optional<Message> fault(Student student) {
    if (student.username().isEmpty()) {
      return Optional.of(Message.of("roster.no-username"));
    }
    if (ROUNDED_NUMBER.matcher(student.username()).matches()) {
      return Optional.of(Message.of("roster.rounded", student.username()));
    }
    if ((student.username() + student.displayName()).indexOf(UNREADABLE) >= 0) {
      return Optional.of(Message.of("roster.unreadable"));
    }
    if (!Names.isUsername(student.username())) {
      return Optional.of(Message.of("account.bad-username"));
    }
    int longest = Math.max(student.displayName().length(), student.section().length());
    return longest > Names.MAX_LABEL_LENGTH
        ? Optional.of(Message.of("account.label-too-long", Names.MAX_LABEL_LENGTH))
        : Optional.empty();
  }

  private static Message repeats(Student earlier) {
    return Message.of("roster.repeated", earlier.row());
  }

  private static String excerpt(Sheet.Row row) {
    return SafeText.of(String.join(", ", row.cells()), 150);
  }
}

package dev.simpan.server.roster;

import dev.simpan.core.text.Message;
import dev.simpan.server.account.AccountNames;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the rows of one list, from top to bottom. */
public final class StudentReader {
  public static final Message NOT_A_STUDENT = Message.of("roster.not-a-student");

  private static final Pattern TOTAL =
      Pattern.compile("(?i)(합 ?계|총 ?계|총원|계|평균|total|sum|(class )?average|points possible):?");
  private static final Pattern TITLE =
      Pattern.compile("(?i)명단|명렬|출석부|\\b(roster|list|class|students|report|term|semester)\\b");

  /** Canvas adds "Student, Test" to a course, and makes up a login for it. */
  private static final Pattern TEST_STUDENT = Pattern.compile("\\p{XDigit}{40}");

  private static final char UNREADABLE = '\uFFFD';

  private final RosterLayout layout;
  private final Headings headings;
  private final UsernameColumn usernames;
  private final int usualFilling;
  private Homeroom above = new Homeroom("", "");

  /** The row of headings from which on the columns are others, or 0. */
  private int otherColumnsFrom;

  StudentReader(Sheet body, Headings headings, RosterLayout layout) {
    this.layout = layout;
    this.headings = headings;
    this.usernames = new UsernameColumn(body.column(layout.column(RosterField.USERNAME)));
    this.usualFilling = body.usualFilling();
  }

  /** Whether the row has nobody in this list, which may be shorter than the one beside it. */
  boolean isBlank(Sheet.Row row) {
    return Stream.of(RosterField.USERNAME, RosterField.NAME, RosterField.FAMILY_NAME)
        .allMatch(field -> cell(row, field).isEmpty());
  }

  /** False for a title, a note, a total, or headings that each printed page repeats. */
  boolean isStudent(Sheet.Row row) {
    if (isHeadings(row)) {
      boolean moved = Headings.of(row).contradicts(layout.column(layout.key()), layout.key());
      otherColumnsFrom = moved ? row.number() : 0;
      return false;
    }
    String first = row.cells().stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    // 계 and Sum are family names too.
    boolean twoNames = !name(row).isEmpty() && !cell(row, RosterField.FAMILY_NAME).isEmpty();
    if (TOTAL.matcher(first).matches() && !twoNames) {
      return false;
    }
    if (row.filled() > 1) {
      return true;
    }
    return !isBlank(row) && !isTitle(row);
  }

  Roster.Student read(Sheet.Row row) {
    String name = PersonNames.full(name(row), cell(row, RosterField.FAMILY_NAME));
    var homeroom = new Homeroom(cell(row, RosterField.GRADE), cell(row, RosterField.SECTION));
    if (layout.key() == RosterField.NUMBER) {
      // Of merged cells, only the first is saved with its value.
      above =
          new Homeroom(
              homeroom.grade().isEmpty() ? above.grade() : homeroom.grade(),
              homeroom.name().isEmpty() ? above.name() : homeroom.name());
      return new Roster.Student(
          row.number(), above.username(cell(row, RosterField.NUMBER)), name, above.section());
    }
    String username =
        layout.key() == RosterField.NAME
            ? PersonNames.asUsername(name)
            : usernames.read(cell(row, RosterField.USERNAME));
    String section = layout.has(RosterField.GRADE) ? homeroom.section() : homeroom.name();
    return new Roster.Student(row.number(), username, name, section);
  }

  /** Why the student can have no account. */
  Optional<Message> fault(Roster.Student student) {
    String username = student.username();
    if (otherColumnsFrom > 0) {
      return Optional.of(Message.of("roster.other-columns", otherColumnsFrom));
    }
    if (layout.key() != RosterField.USERNAME
        && layout.has(RosterField.NAME)
        && student.displayName().isEmpty()) {
      return Optional.of(Message.of("roster.no-name"));
    }
    if (username.isEmpty()) {
      return Optional.of(Message.of("roster.no-username"));
    }
    if (UsernameColumn.isScientific(username)) {
      return Optional.of(Message.of("roster.rounded", username));
    }
    if (TEST_STUDENT.matcher(username).matches()) {
      return Optional.of(Message.of("roster.test-student"));
    }
    if ((username + student.displayName() + student.section()).indexOf(UNREADABLE) >= 0) {
      return Optional.of(Message.of("roster.unreadable"));
    }
    if (!AccountNames.isUsername(username)) {
      return Optional.of(Message.of("account.bad-username"));
    }
    int longest = Math.max(student.displayName().length(), student.section().length());
    return longest > AccountNames.MAX_LABEL_LENGTH
        ? Optional.of(Message.of("account.label-too-long", AccountNames.MAX_LABEL_LENGTH))
        : Optional.empty();
  }

  private boolean isHeadings(Sheet.Row row) {
    List<String> read = Stream.of(RosterField.values()).map(field -> cell(row, field)).toList();
    return row.cells().equals(headings.row().cells())
        || Headings.of(new Sheet.Row(row.number(), read)).count() > 1;
  }

  /** Of a row with one cell. A name alone is a student whose username is missing. */
  private boolean isTitle(Sheet.Row row) {
    String username = usernames.read(cell(row, RosterField.USERNAME));
    if (layout.key() == RosterField.USERNAME && !username.isEmpty()) {
      return usualFilling > 1 && usernames.standsOut(username);
    }
    return TITLE.matcher(name(row)).find();
  }

  private String name(Sheet.Row row) {
    return cell(row, RosterField.NAME);
  }

  private String cell(Sheet.Row row, RosterField field) {
    return row.cell(layout.column(field));
  }
}

package dev.simpan.server.roster;

import dev.simpan.core.text.Message;
import dev.simpan.server.web.Refusal;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The students of a sheet, and the rows that cannot become one.
 *
 * @param lists more than one if the sheet has lists side by side
 */
public record Roster(List<Student> students, List<Skipped> skipped, List<RosterLayout> lists) {
  public static final int MAX_STUDENTS = 2_000;

  public record Student(int row, String username, String displayName, String section) {}

  public record Skipped(int row, String text, Message reason) {}

  public static Roster read(Sheet sheet, RosterLayout layout) {
    Headings headings = Headings.find(sheet);
    List<RosterLayout> lists = AdjacentLists.lists(sheet, headings, layout);
    Sheet body = sheet.from(layout.firstRow());
    var students = new LinkedHashMap<String, Student>();
    var skipped = new LinkedHashSet<Skipped>();
    List<StudentReader> readers =
        lists.stream().map(list -> new StudentReader(body, headings, list)).toList();
    for (StudentReader reader : readers) {
      for (Sheet.Row row : body.rows()) {
        if (reader.isBlank(row) && !readers.stream().allMatch(any -> any.isBlank(row))) {
          continue;
        }
        if (!reader.isStudent(row)) {
          skipped.add(new Skipped(row.number(), row.excerpt(), StudentReader.NOT_A_STUDENT));
          continue;
        }
        Student student = reader.read(row);
        String key = student.username().toLowerCase(Locale.ROOT);
        reader
            .fault(student)
            .or(() -> Optional.ofNullable(students.get(key)).map(other -> repeats(other, layout)))
            .ifPresentOrElse(
                reason -> skipped.add(new Skipped(row.number(), row.excerpt(), reason)),
                () -> students.put(key, student));
        if (students.size() > MAX_STUDENTS || skipped.size() > Sheet.MAX_ROWS) {
          throw Refusal.tooLarge("roster.too-long", MAX_STUDENTS);
        }
      }
    }
    return new Roster(List.copyOf(students.values()), List.copyOf(skipped), lists);
  }

  private static Message repeats(Student earlier, RosterLayout layout) {
    return layout.key() == RosterField.NAME
        ? Message.of("roster.namesake", earlier.row())
        : Message.of("roster.repeated", earlier.row(), earlier.username());
  }
}

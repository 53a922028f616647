package dev.simpan.server.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.language.Source;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.Seat;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.classroom.ExcelCsv;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.course.Points;
import dev.simpan.server.database.Sql;
import dev.simpan.server.submission.Submission;
import dev.simpan.server.web.Download;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** The files that staff download: the gradebook, and an assignment's sources. */
@Singleton
class GradeFiles {
  private static final String XLSX =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  private static final int COLUMN_WIDTH = 16;
  private static final int MAX_WAITING = 8;

  /** The largest gradebook takes tens of MiB to write. */
  private final Semaphore turns = new Semaphore(1, true);

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final Clock clock;
  private final Sql sql;

  GradeFiles(Assignments assignments, CourseMembers members, Marks marks, Clock clock, Sql sql) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.clock = clock;
    this.sql = sql;
  }

  Response gradebook(Seat seat, String section, String format, UiLanguage uiLanguage) {
    var book = Gradebook.of(seat, assignments, clock.instant());
    List<CourseMember> learners = members.learners(seat, section);
    String name =
        seat.course().slug()
            + (section.isBlank() ? "" : "-" + AccountNames.label(section))
            + "-grades";
    return switch (format.strip().toLowerCase(Locale.ROOT)) {
      case "", "csv" ->
          inTurn(name + ".csv", ExcelCsv.TYPE, out -> writeCsv(book, learners, uiLanguage, out));
      case "xlsx" ->
          inTurn(name + ".xlsx", XLSX, out -> writeWorkbook(book, learners, uiLanguage, out));
      default -> throw Refusal.invalid("grade.unknown-format", CourseFields.quoted(format));
    };
  }

  /** The submission that gives each score, as {@code problem/username/Main.java}. */
  Response sources(Seat seat, Assignment assignment) {
    List<CourseMember> learners = members.learners(seat, "");
    return inTurn(
        seat.course().slug() + "-" + assignment.slug() + ".zip",
        "application/zip",
        out -> {
          var zip = new ZipOutputStream(out);
          for (var rows = marks.of(assignment, learners).iterator(); rows.hasNext(); ) {
            add(rows.next(), zip);
          }
          zip.finish();
        });
  }

  private void add(MarkRow row, ZipOutputStream zip) throws IOException {
    Map<Long, Source> sources =
        Submission.sources(sql, row.marks().stream().map(ProblemMark::submission));
    for (ProblemMark mark : row.marks()) {
      Source source = sources.get(mark.submission());
      if (source != null) {
        // The name that it was sent under is the learner's text, and never becomes a path.
        zip.putNextEntry(
            new ZipEntry(
                String.join(
                    "/",
                    mark.problem().slug(),
                    row.learner().username(),
                    source.language().defaultFileName())));
        zip.write(source.bytes());
      }
    }
  }

  private void writeCsv(
      Gradebook book, List<CourseMember> learners, UiLanguage uiLanguage, OutputStream out)
      throws IOException {
    var text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    var csv = ExcelCsv.begin(text);
    var lines = book.lines(learners, assignment -> marks.of(assignment, learners));
    for (var rows = GradeSheets.summary(book, lines, uiLanguage).iterator(); rows.hasNext(); ) {
      csv.add(
          rows.next().stream()
              .map(cell -> cell instanceof Double points ? Points.text(points) : cell.toString())
              .toList());
    }
    text.flush();
  }

  /** Each assignment's sheet is written as its scores are read, and the first sheet from those. */
  private void writeWorkbook(
      Gradebook book, List<CourseMember> learners, UiLanguage uiLanguage, OutputStream out)
      throws IOException {
    var workbook = new Workbook(out, "Simpan", null);
    Worksheet summary = workbook.newWorksheet(uiLanguage.say("grade.book"));
    var lines =
        book.lines(
            learners,
            assignment -> {
              List<MarkRow> rows = marks.of(assignment, learners).toList();
              // The number keeps it from a name that is taken, or that Excel reserves.
              String name = (book.assignments().indexOf(assignment) + 1) + " " + assignment.slug();
              write(workbook.newWorksheet(name), GradeSheets.detail(assignment, rows, uiLanguage));
              return rows.stream();
            });
    write(summary, GradeSheets.summary(book, lines, uiLanguage));
    workbook.finish();
  }

  /** Text is stored as text, so it keeps its zeros and is never a formula. */
  private static void write(Worksheet sheet, Stream<List<Object>> table) {
    try {
      sheet.freezePane(1, 1);
      int row = 0;
      for (var rows = table.iterator(); rows.hasNext(); row++) {
        List<Object> cells = rows.next();
        for (int column = 0; column < cells.size(); column++) {
          if (cells.get(column) instanceof Double points) {
            sheet.value(row, column, points);
          } else {
            sheet.inlineString(row, column, cells.get(column).toString());
          }
          if (row == 0) {
            sheet.width(column, COLUMN_WIDTH);
            sheet.style(row, column).bold().wrapText(true).set();
          }
        }
        sheet.style(row, 0).format("@").set();
      }
      sheet.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Response inTurn(String name, String type, StreamingOutput file) {
    if (turns.getQueueLength() >= MAX_WAITING) {
      throw Refusal.busy();
    }
    StreamingOutput waiting =
        out -> {
          turns.acquireUninterruptibly();
          try {
            file.write(out);
          } finally {
            turns.release();
          }
        };
    return Download.named(name, type).entity(waiting).build();
  }
}

package dev.simpan.server.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.simpan.core.problem.TestZip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTextTest {
  @TempDir Path folder;

  @Test
  void aWorkbookGivesTheStudentsThatItShows() throws IOException {
    Path file = folder.resolve("roster.xlsx");
    try (var out = Files.newOutputStream(file);
        var book = new Workbook(out, "Test", null)) {
      book.newWorksheet("Empty");
      book.newWorksheet("Cover").value(0, 0, "Printed in March");
      var hidden = book.newWorksheet("Hidden");
      hidden.value(0, 0, "secret");
      hidden.setVisibilityState(VisibilityState.HIDDEN);
      var sheet = book.newWorksheet("1반");
      sheet.value(0, 1, "2027학년도 명단");
      List<List<Object>> rows =
          List.of(
              List.of("학번", "이름", "분반"),
              List.of(2.02710010001E11, "김민준", 1),
              List.of(7, "Elm, \"Nora\"", 2.0),
              List.of("0042", "이\n서연", "1"));
      for (int row = 0; row < rows.size(); row++) {
        for (int column = 0; column < 3; column++) {
          if (rows.get(row).get(column) instanceof Number number) {
            sheet.value(2 * row + 2, column + 1, number);
          } else {
            sheet.value(2 * row + 2, column + 1, (String) rows.get(row).get(column));
          }
        }
      }
      sheet.style(6, 1).format("00000").set();
      book.newWorksheet("2반").value(0, 0, "학번");
    }
    WorkbookText read = WorkbookText.of(file).orElseThrow();
    Sheet sheet = Sheet.parse(read.text());

    assertThat(read.unreadSheets()).containsExactly("Cover", "2반");
    assertThat(Roster.read(sheet, RosterLayout.guess(sheet)).students())
        .extracting(Roster.Student::row, Roster.Student::username, Roster.Student::section)
        .containsExactly(
            tuple(5, "202710010001", "1"), tuple(7, "00007", "2"), tuple(9, "0042", "1"));
  }

  @Test
  void whatIsNoSmallWorkbookIsRefusedWithTheCause() throws IOException {
    assertThat(WorkbookText.of(Files.writeString(folder.resolve("a.csv"), "PK,name\n"))).isEmpty();
    assertThatThrownBy(
            () -> WorkbookText.of(new TestZip().with("content.xml", "<a/>").zipIn(folder)))
        .hasMessage("roster.not-csv");
    assertThatThrownBy(
            () ->
                WorkbookText.of(
                    new TestZip().with("xl/sharedStrings.xml", new byte[9 << 20]).zipIn(folder)))
        .hasMessage("roster.workbook-too-large");
  }
}

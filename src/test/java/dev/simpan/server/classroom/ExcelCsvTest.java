package dev.simpan.server.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;

class ExcelCsvTest {
  @Test
  void itStartsWithTheMarkThatKoreanExcelNeeds() throws IOException {
    assertThat(written("김민준", "Lee, \"Ann\"", "=1+1"))
        .isEqualTo("\uFEFF김민준,\"Lee, \"\"Ann\"\"\",'=1+1\r\n");
  }

  @Property(seed = "3", tries = 300)
  void noCellIsAFormulaWhicheverSeparatorExcelAssumes(
      @ForAll @StringLength(max = 8) @Chars({'=', '+', '-', '@', ' ', '\t', '\n', ';', ',', '김'})
          String name)
      throws IOException {
    for (char separator : new char[] {',', ';'}) {
      var format = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
      var records = format.parse(new StringReader(written("id", name, "end"))).getRecords();

      assertThat(records.stream().flatMap(record -> record.stream()))
          .noneMatch(cell -> cell.strip().matches("(?s)[=+@-].*"));
    }
  }

  private static String written(String... cells) throws IOException {
    var text = new StringBuilder();
    ExcelCsv.begin(text).add(List.of(cells));
    return text.toString();
  }
}

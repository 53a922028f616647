package dev.simpan.server.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.simpan.server.Doubling;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.web.Refusal;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
  private static final List<String> TWO_STUDENTS = List.of("20261001 김민준 1반", "20261002 이똠방 2반");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "학번,이름,분반\r\n20261001,김민준,1반\r\n20261002,이똠방,2반\r\n",
        "Student ID;Name;Section\n20261001;김민준;1반\n20261002;이똠방;2반",
        "반\t성 명\t아이디(ID)\r1반\t김민준\t20261001\r2반\t이똠방\t20261002\r",
        "2026학년도 명단,,\n,,\n학번,이름,반\n,,\n20261001,김민준,1반\n\n20261002,이똠방,2반\n,,\n",
        "자료구조, 알고리즘, 실습\n학번;이름;반\n20261001;김민준;1반\n20261002;이똠방;2반\n",
        "이름:,박선생\n번호,학번,이름,반,비고\n1,20261001,김민준,1반,\"재수강,\n휴학\"\n2,20261002,이똠방,2반,\n",
        "sep=;\n\"학번\";\"이름\";\"반\"\n\"20261001\";\"김민준\";\"1반\"\n\"20261002\";\"이똠방\";\"2반\"\n",
        ",학번 , 이름 ,반\n, 20261001 ,　김민준 ,1반\n,２０２６１００２,이똠방,2반\n",
        "학번,이름,반\n\"20,261,001\",김민준,1반\n20261002.0,이똠방,2반\n합계,2,\n",
        "학번,이름,반\n=\"20261001\",김민준,1반\n학번,이름,반\n'20261002,이똠방,2반\n",
        "학번;이름;반\n20.261.001;김민준\0;1반\n20 261 002,00;이똠방;2반\n",
        "학번,성,이름,반\n20261001,김,민준,1반\n20261002,이,똠방,2반\n",
        "Email,Name,학번,Class\na@school.example,김민준,20261001,1반\nb@school.example,이똠방,20261002,2반\n"
      })
  void theSameClassIsReadHoweverItWasSaved(String text) {
    for (String encoding : List.of("UTF-8", "MS949", "UTF-16")) {
      assertThat(students(text.getBytes(Charset.forName(encoding))))
          .as(encoding)
          .isEqualTo(TWO_STUDENTS);
    }
    String fromMac = "\uFEFF" + Normalizer.normalize(text, Normalizer.Form.NFD);
    assertThat(students(fromMac.getBytes(UTF_8))).isEqualTo(TWO_STUDENTS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kim01,김민준\nlee02,Ann Lee\n",
        "명단\n\n김민준,kim01\nAnn Lee,lee02\n",
        "1;kim01;김민준\n2;lee02;Ann Lee\n",
        "Username,First Name,Last Name\nkim01,민준,김\nlee02,Ann,Lee\n",
        "접속 코드,이름\nkim01,김민준\nlee02,Ann Lee\n"
      })
  void withoutKnownHeadingsTheCellsTell(String text) {
    assertThat(students(text.getBytes(UTF_8))).containsExactly("kim01 김민준", "lee02 Ann Lee");
  }

  @Test
  void inAListOfNamesEachIsItsOwnUsername() {
    assertThat(students("번호,이름\n1,김민준\n2,이서연\n".getBytes(UTF_8)))
        .containsExactly("김민준 김민준", "이서연 이서연");
  }

  @Test
  void aChosenLayoutWinsOverTheHeadings() {
    var layout = new RosterLayout(3, Map.of(RosterField.USERNAME, 1));

    assertThat(Roster.read(Sheet.parse("id,nick\n11,ann\n12,bob\n"), layout).students())
        .containsExactly(new Roster.Student(3, "bob", "", ""));
  }

  @Test
  void eachFaultyRowIsNamedByItsNumberInTheSpreadsheet() {
    Roster roster =
        read(
            "id,name\nann,\"Ann\nLee\"\n\nANN,Again\n,Nobody\n2.02612E+11,Long\nb b,Bob\ncy,\uFFFD\n");

    assertThat(roster.students()).containsExactly(new Roster.Student(2, "ann", "Ann Lee", ""));
    assertThat(roster.skipped())
        .extracting(Roster.Skipped::row, skipped -> skipped.reason().key())
        .containsExactly(
            tuple(4, "roster.repeated"),
            tuple(5, "roster.no-username"),
            tuple(6, "roster.rounded"),
            tuple(7, "account.bad-username"),
            tuple(8, "roster.unreadable"));
  }

  @Test
  void whatIsNoRosterIsRefusedWithTheCause() {
    assertThatThrownBy(() -> Sheet.decode(Doubling.zip(Map.of("xl/workbook.xml", ""))))
        .hasMessage("roster.not-csv");
    assertThatThrownBy(() -> read(",,\r\n\r\n")).hasMessage("roster.empty");
    assertThatThrownBy(() -> read("id,name\nann,\"Ann\nbob,Bob\n")).hasMessage("roster.open-quote");
    assertThatThrownBy(() -> read("ann,Ann\n".repeat(Sheet.MAX_ROWS + 1)))
        .hasMessage("roster.too-long");
  }

  @Property(seed = "7", tries = 300)
  void anyTextGivesValidStudentsOrARefusal(@ForAll("scraps") String text) {
    try {
      assertThat(read(text).students())
          .allMatch(student -> student.displayName().chars().noneMatch(Character::isISOControl))
          .map(student -> student.username().toLowerCase(Locale.ROOT))
          .doesNotHaveDuplicates()
          .allMatch(AccountNames::isUsername);
    } catch (Refusal refusal) {
      assertThat(refusal.reason().key()).isIn("roster.empty", "roster.open-quote");
    }
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            ",", ";", "\t", "\n", "\r", "\"", " ", "\0", "id", "이름", "ann", "ANN", "17")
        .list()
        .ofMaxSize(40)
        .map(pieces -> String.join("", pieces));
  }

  private static Roster read(String text) {
    Sheet sheet = Sheet.parse(text);
    return Roster.read(sheet, RosterLayout.guess(sheet));
  }

  private static List<String> students(byte[] file) {
    return read(Sheet.decode(file)).students().stream()
        .map(s -> String.join(" ", s.username(), s.displayName(), s.section()).strip())
        .toList();
  }
}

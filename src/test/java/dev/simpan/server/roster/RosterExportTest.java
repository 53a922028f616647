package dev.simpan.server.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rosters as learning platforms export them, and as schools lay them out. */
class RosterExportTest {
  @Test
  void aCanvasGradebookGivesLoginsAndNoTestStudent() {
    String text =
        """
        Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77),Final Score
        ,,,,,Manual Posting,
            Points Possible,,,,,5.00,(read only)
        "Elm, Nora",701,S1001,nelm,Tue,4.00,80.00
        "김, 민준",702,S1002,mkim,Wed,5.00,100.00
        "Student, Test",799,,0a1b2c3d4e5f60718293a4b5c6d7e8f901234567,Tue and Wed,,
        """;

    assertThat(students(text)).containsExactly("nelm|Nora Elm|Tue", "mkim|김민준|Wed");
    assertThat(reasons(text))
        .containsExactly("roster.not-a-student", "roster.not-a-student", "roster.test-student");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
            + "#1001,#nelm,Elm,Nora,#\n#1002,#iash,Ash,Ivo,#\n",
        "Last Name,First Name,Full Name,NetID\nElm,Nora,Nora Elm,nelm\nAsh,Ivo,Ivo Ash,iash\n",
        "Student #,Student\nnelm,Nora Elm\niash,\"Ash, Ivo\"\n",
        "Name,Phone,Handle\nNora Elm,010-1234-5678,nelm\nIvo Ash,010-8765-4321,iash\n",
        "Nora,Elm,nelm\nIvo,Ash,iash\n"
      })
  void otherExportsGiveTheSameAccounts(String text) {
    assertThat(students(text)).containsExactly("nelm|Nora Elm|", "iash|Ivo Ash|");
  }

  @Test
  void anEmptyColumnGivesWayToEmailAddressesOfAnyLength() {
    String text =
        """
        First name,Surname,ID number,Department,Email address,Groups
        Nora,O'Elm,,,nora.o'elm+cs@students.northern-academy.example,Tue
        Ivo,Ash,,,iash@school.example,Wed
        """;

    assertThat(students(text))
        .containsExactly(
            "nora.o'elm+cs@students.northern-academy.example|Nora O'Elm|Tue",
            "iash@school.example|Ivo Ash|Wed");
  }

  @Test
  void scientificNotationIsReadOnlyIfNoDigitIsLost() {
    assertThat(students("id,name\n3.0451009E+07,Nora\n3.045101E7,Ivo\n"))
        .containsExactly("30451009|Nora|", "30451010|Ivo|");
    assertThat(reasons("id,name\n30451009,Nora\n3.04510E+07,Ivo\n"))
        .containsExactly("roster.rounded");
    assertThat(students("id,name\n3E12,Nora\n")).containsExactly("3E12|Nora|");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "학년,반,번호,이름\n2,3,5,김민준\n2,3,12,이서연\n2,10,5,김민준\n",
        "번호,성명,학년,반,학부모 연락처\n05,김민준,2학년,3반,010-1111-2222\n12번,이서연,2,03,010-3333-4444\n"
            + "5,김민준,2,10,010-5555-6666\n",
        "학년,반,번호,이름\n2,3,5,김민준\n,,12,이서연\n2.0,10.0,5.0,김민준\n",
        "학년/반,번호,이름\n2-3,5,김민준\n2학년 3반,12,이서연\n2-10,5,김민준\n",
        "학년,반,번호,이름\n2E+00,3E+00,5E+00,김민준\n2E+00,3E+00,1.2E+01,이서연\n2E+00,1E+01,5E+00,김민준\n",
        "2,3,5,김민준\n2,3,12,이서연\n2,10,5,김민준\n",
        "학년,반,번호,이름,학년,반,번호,이름\n2,3,5,김민준,2,10,5,김민준\n2,3,12,이서연,,,,\n",
        "학번,학년,반,번호,이름\n20305,2,3,5,김민준\n20312,2,3,12,이서연\n21005,2,10,5,김민준\n"
      })
  void gradeClassAndNumberTellNamesakesApart(String text) {
    assertThat(students(text)).containsExactly("20305|김민준|2-3", "20312|이서연|2-3", "21005|김민준|2-10");
  }

  @Test
  void aClassMayHaveANameAndNoGrade() {
    assertThat(students("반,번호,이름\n사랑반,5,김민준\n4,5,김민준\n"))
        .containsExactly("사랑-05|김민준|사랑반", "405|김민준|4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "학번,이름,,학번,이름\n30451001,김민준,,30451003,박지호\n30451002,이서연,,,\n",
        "번호,학번,이름,번호,학번,이름\n1,30451001,김민준,3,30451003,박지호\n2,30451002,이서연,4,,\n",
        "학번1,이름1,학번2,이름2\n30451001,김민준,30451003,박지호\n30451002,이서연\n",
        "30451001,김민준,30451003,박지호\n30451002,이서연\n",
        "학번,이름\n30451001,김민준\n30451002,이서연\n\n2반,\n학번,이름\n30451003,박지호\n"
      })
  void listsBesideOrBelowEachOtherAreAllRead(String text) {
    assertThat(students(text)).containsExactly("30451001|김민준|", "30451002|이서연|", "30451003|박지호|");
  }

  @Test
  void aGapInOneListGivesNobodyANeighboursName() {
    String text = "학번,이름,학번,이름\n,김민준,30451003,박지호\n30451002,이서연,30451004,최유나\n";

    assertThat(students(text)).containsExactly("30451002|이서연|", "30451003|박지호|", "30451004|최유나|");
    assertThat(reasons(text)).containsExactly("roster.no-username");
  }

  @Test
  void aListBelowWithOtherColumnsIsLeftOutWithTheCause() {
    String text = "학번,이름\nStudent ID,Name\n30451001,김민준\n30451002,이서연\n이름,학번\n박지호,30451003\n";

    assertThat(students(text)).containsExactly("30451001|김민준|", "30451002|이서연|");
    assertThat(reasons(text)).endsWith("roster.other-columns");
  }

  @Test
  void aBirthdayAndATownAreNoSecondList() {
    assertThat(students("30451001,김민준,20090301,서울\n30451002,이서연,20091130,부산\n"))
        .containsExactly("30451001|김민준|", "30451002|이서연|");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Nora Elm\nJosé O'Ash\n",
        "Autumn term\n\nName\nNora Elm\nJosé O'Ash\n",
        "Name,\nNora Elm,\nJosé O'Ash,\n",
        "Class list\nNora Elm\nJosé O'Ash\n",
        "Elm, Nora\nO'Ash, José\n",
        "Last Name,First Name\nElm,Nora\nO'Ash,José\n",
        "No.,Name,Major\n1,Nora Elm,Physics\n2,José O'Ash,Music\n"
      })
  void englishNamesAloneMakeUsernames(String text) {
    assertThat(students(text)).containsExactly("nora.elm|Nora Elm|", "jose.oash|José O'Ash|");
  }

  @Test
  void namesakesWithNothingToTellThemApartAreNamedAsSuch() {
    assertThat(reasons("이름,반\n김민준,1\n김민준,2\n")).containsExactly("roster.namesake");
  }

  @Test
  void theLimitCountsStudentsAndNotHeadings() {
    assertThat(students("Autumn term,\nid,name\n" + rows(2000) + "Total,2000\n")).hasSize(2000);
    assertThatThrownBy(() -> read(rows(2001))).hasMessage("roster.too-long");
  }

  private static String rows(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "s" + i + ",Nora\n")
        .collect(Collectors.joining());
  }

  private static Roster read(String text) {
    Sheet sheet = Sheet.parse(text);
    return Roster.read(sheet, RosterLayout.guess(sheet));
  }

  private static List<String> reasons(String text) {
    return read(text).skipped().stream().map(row -> row.reason().key()).toList();
  }

  private static List<String> students(String text) {
    return read(text).students().stream()
        .map(s -> String.join("|", s.username(), s.displayName(), s.section()))
        .toList();
  }
}

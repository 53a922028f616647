package dev.simpan.server.roster;

import java.util.List;

/** What a column of a roster can hold, and the headings that say so, the surest first. */
public enum RosterField {
  USERNAME(
      "username 아이디 사용자아이디 사용자id userid login loginid 로그인id sisloginid netid 계정 학번 학생번호"
          + " 수강생번호 studentid studentnumber studentno sisuserid orgdefinedid idnumber id번호 sid"
          + " 학년반번호 id user account email emailaddress 이메일 이메일주소"),
  NAME(
      "displayname 성명 fullname studentname 학생명 학생이름 학생성명 name 이름 firstname givenname student"
          + " 학생"),
  FAMILY_NAME("lastname familyname surname 성"),
  SECTION("section sections 분반 반 학급 학년반 class homeroom group groups 그룹 조"),

  /** The school year, not a mark. */
  GRADE("학년 grade year"),

  /** A pupil's number within their class. */
  NUMBER("출석번호 번호 번 number no 학번 학생번호 studentnumber studentno");

  private final String headings;

  RosterField(String headings) {
    this.headings = headings;
  }

  /** In lower case, and with nothing but their letters. */
  List<String> headings() {
    return List.of(headings.split(" "));
  }
}

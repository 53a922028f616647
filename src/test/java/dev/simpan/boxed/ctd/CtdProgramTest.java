package dev.simpan.boxed.ctd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CtdProgramTest {
  static CtdProgram parse(String source) {
    return CtdProgram.parse(source.getBytes(UTF_8));
  }

  static Optional<String> check(String source, String input) {
    return parse(source).check(input.getBytes(UTF_8));
  }

  /**
   * Each row has a program, inputs that it accepts and inputs that it refuses. A / breaks a line.
   */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          INT(-5,12) => -5;0;12 => -6;13;-0;00;01;+1;-;1.0;1/;;x
          INT(0,10^30) => 1000000000000000000000000000000 => 1000000000000000000000000000001;-1
          INT(-2^63,2^63-1) => -9223372036854775808;9223372036854775807 => 9223372036854775808
          INT(0.5,1e1) => 1;10 => 0;11
          INT(1,9) SPACE INT(1,9) NEWLINE EOF => 1 2/ => 1  2/;1 2;1 2 /;1 2//;1/2/
          INT(1,9)SPACEINT(1,9) # NEWLINE => 1 2 => 1 2/
          EOF INT(1,9) => => ;1
          FLOAT(-1,1e2) => -1;-0.0;100.000;1e2;1E+02;0.5e-7 => 100.0000000000000000000001;.5;5.;01;1e
          FLOAT(0,1) => 1e-99999999 => 1e99999999;1e-99999999999;nan;inf;+1;0x1
          FLOAT(0,99,x,FIXED) => 1;1.50 => 1e1
          FLOAT(0,99,x,FIXED) STRING("e") => 1e => 1e0e
          FLOAT(0,99,x,SCIENTIFIC) => 1e1;12.5E-1 => 1;1.5
          FLOATP(-99,99,1,2) => 0.5;12.25;-1.5e1 => 1;1.255;12.5e0;0.5e1;-0.5e1
          FLOATP(0,99,0,2,x,FIXED) ASSERT(x*4==5||x==7) => 1.25;7;7.0 => 1.250;1.26;7e0
          FLOATP(0,99,0,2,x,SCIENTIFIC) => 1.0e1 => 1e1;1.0
          STRING("a#b\\n\\101\\q\\"") => a#b/A\\q" => a#b/Aq";a#b
          REGEX("[a-z]+",s) SPACE STRING(s) => ab ab => ab a;ab abc;ab ac
          REGEX(".+",s) ASSERT(STRLEN(s)==3) => 가;a/b => 가나다
          SET(r="a+") REGEX(r) => aa => r
          INT(0,3,n) REP(n,SPACE) STRING("x") END => 0;1x;3x x x => 1;2xx;2x x x;0x
          INT(1,3,n) REP(n) SET(n=9) STRING("x") END => 2xx => 2xxxxxxxxx
          REPI(i,3,STRING(",")) INT(i,i) END SPACE INT(i,i) => 0,1,2 3 => 0,1,2 2;1,2,3 3
          WHILE(!ISEOF,SPACE) INT(1,9) END => ;1;1 2 3 => 1 /;1 2/
          WHILEI(i,MATCH("ab")) REGEX(".") END INT(i,i) => 0;abb3 => abb2;c1
          SET(s="x") IF(MATCH(s)) STRING(s) ELSE IF(!ISEOF) INT(1,1) END END => x;1; => s;x1
          SET(x=1) WHILE(x!=0) INT(0,9,x) NEWLINE END => 3/0/ => 3/;0/0/
          REPI(i,3,SPACE) INT(1,9,a[i]) END ASSERT(UNIQUE(a)) => 3 1 2 => 3 1 3
          REPI(i,2) REGEX(".",a[i]) REGEX(".",b[i]) END ASSERT(UNIQUE(a,b)) => abac;abba => abab
          REPI(i,2) REPI(j,2) REGEX(".",a[i,j]) END END ASSERT(UNIQUE(a)) => abcd => abca
          SET(a[0]=1,a[1]=2) INT(0,9,x) ASSERT(INARRAY(x,a)) => 1;2 => 0;3
          """)
  void acceptsExactlyWhatItDescribes(String source, String accepted, String refused) {
    for (String input : inputs(accepted)) {
      assertThat(check(source, input)).as(input).isEmpty();
    }
    for (String input : inputs(refused)) {
      assertThat(check(source, input)).as(input).get().asString().doesNotContain("failed");
    }
  }

  private static String[] inputs(String cell) {
    return cell == null ? new String[0] : cell.replace('/', '\n').split(";", -1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1+2*3 == 7 && (1+2)*3 == 9 && 7-2-1 == 4 && 2*3^2 == 18 && 1--1 == 2",
        "-2^2 == -4 && (-2)^2 == 4 && 2^3^2 == 64 && 0^0 == 1",
        "-7/2 == -3 && -7%2 == -1 && 7%-2 == 1 && 7/2.0 == 3.5",
        "0.1+0.2 == 0.3 && 1.5^2 == 2.25 && 1. == 1 && 1/3.0 < 0.33333333333333333333333333334",
        "2^64/2^32 == 2^32 && (2^63-1)+1 > 0 && (-2^63)/-1 == 2^63",
        "(-1)^(2^64-1) == -1 && 0^(2^40) == 0 && 1^(2^40) == 1",
        "1e99999999+1 > 1e99999998",
        "\"ab\" < \"b\" && \"a\" < \"ab\" && \"z\" < \"\\377\" && \"a\\\nb\" == \"ab\"",
        "((1+1) == 2) && ((1 < 2)) && (1) >= 1 && \"(\" <= \"<\"",
        "1 == 1 || undefined == 0",
        "!(1 == 0 && undefined == 0)",
        "!(1 == 1 || 1 == 1 && 1 == 0)",
        "!1 == 1 || 1 == 1"
      })
  void conditionsHold(String condition) {
    assertThat(check("ASSERT(" + condition + ")", "")).isEmpty();
    assertThat(check("ASSERT(!(" + condition + "))", "")).get().asString().contains("assertion");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET(a=1, b=a+1) ASSERT(b == 2)",
        "SET(x=1, x[0]=2, x[0,0]=3, x[-1]=4, x[10^30]=5) ASSERT(UNIQUE(x) && x[10^30]+x == 6)",
        "SET(a[0]=1, a[1]=1.0) ASSERT(!UNIQUE(a) && INARRAY(1.00, a))",
        "SET(a[0]=1, b[1]=2) ASSERT(!UNIQUE(a,b)) SET(b[0]=3) ASSERT(!UNIQUE(a,b))",
        "SET(a[0]=1) ASSERT(INARRAY(1,a)) SET(a[0]=2) ASSERT(!INARRAY(1,a) && INARRAY(2,a))",
        "SET(a[0]=1) ASSERT(INARRAY(1,a)) UNSET(a,b) SET(a[1]=2) ASSERT(!INARRAY(1,a))",
        "REPI(i,0) END ASSERT(i == 0) IF(i == 1) SET(x=1/0) END",
        "\uFEFF# 주석\r\nEOF\r\n"
      })
  void programsRunToTheirEnd(String source) {
    assertThat(check(source, "")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          SET(x=y) => y is not defined
          SET(x[1]=1) UNSET(x) SET(y=x[1]) => x[1] is not defined
          ASSERT(UNIQUE(x)) => x is not defined
          ASSERT(!INARRAY(1,x)) => x is not defined
          SET(x=1/0) => division by zero
          SET(x=1.0/0.0) => division by zero
          SET(x=1%0) => division by zero
          SET(x=1.5%2) => 1.5 is not an integer
          SET(x[1.0]=1) => the index 1.0
          SET(x="a"+"b") => "a" is not a number
          ASSERT("1"!=1) => "1" is not a number
          STRING(1) => 1 is not a string
          SET(x=2^-1) => the exponent -1
          SET(x=2^0.5) => 0.5 is not an integer
          SET(x=10^(10^9)) => too many digits
          SET(x=1e400000000^9) => too many digits
          REP(-1) END => number of repeats
          REP(2^32) END => number of repeats
          SET(r="(") REGEX(r) => not closed
          """)
  void aFaultIsNoAcceptance(String source, String cause) {
    assertThat(check(source, "")).get().asString().contains("the validator failed", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          SPACE WORD => line 1, column 7: expected a command, found "WORD"
          INT(1) => column 6: expected ",", found ")"
          INT(1,010) => column 7: an integer cannot begin with 0
          INT(1,{{most}}) => column 7: the character "{" is unknown
          INT(1,9,N) => expected a variable
          FLOAT(0,1,x,ROUND) => expected FIXED or SCIENTIFIC
          SET(x=1e99999999999) => exponent is too large
          REP(2) SPACE => expected "END", found the end
          REP(2) ELSE END => expected "END", found "ELSE"
          REP(2,REP(2)) END => expected a separator
          SPACE END => this END belongs to nothing
          IF(ISEOF) ELSE ELSE END => expected "END"
          ASSERT(1) => expected a comparison
          ASSERT(1<2<3) => expected ")"
          STRING("a => column 8: this string is not closed
          STRING("\\777") => up to \\377
          IF(1==0) REGEX("\\d") END => column 16: the regex "\\d" has \\d
          """)
  void whatIsNotUnderstoodIsRefusedBeforeAnyRun(String source, String cause) {
    assertThatThrownBy(() -> parse(source))
        .isInstanceOf(CtdSyntaxException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aRefusalNamesBothPlaces() {
    String source = "INT(1,9,n) NEWLINE\nREP(n,SPACE)\n  INT(1,n)\nEND NEWLINE";
    assertThat(check(source, "3\n1 4 2\n"))
        .hasValue("Line 2, column 3: 4 is not from 1 to 3 (INT in the validator's line 3).");
    assertThat(check(source, "1\r\n1\r\n"))
        .get()
        .asString()
        .startsWith("Line 1, column 2: expected a line break, found \"\\r\\n\"");
    assertThat(check(source, "1\n1\n" + "x".repeat(9999)))
        .get()
        .asString()
        .startsWith("Line 3, column 1: expected the end of the input")
        .hasSizeLessThan(200);
  }

  @Test
  void aRunLeavesNothingForTheNext() {
    var program = parse("IF(MATCH(\"1\")) INT(1,1,x) END ASSERT(x == 1)");
    assertThat(program.check(new byte[] {'1'})).isEmpty();
    assertThat(program.check(new byte[0])).get().asString().contains("x is not defined");
  }

  @Test
  void deepProgramsAreRefusedAndLongOnesRun() {
    for (String opening : new String[] {"(", "!", "-", "x[", "STRLEN("}) {
      assertThatThrownBy(() -> parse("ASSERT(" + opening.repeat(5000) + "1==1"))
          .hasMessageContaining("nested over");
    }
    assertThatThrownBy(() -> parse("REP(1)".repeat(5000))).hasMessageContaining("nested over");
    String sum = "0" + "+1".repeat(20_000);
    assertThat(check("ASSERT(" + sum + "==20000" + "&&ISEOF".repeat(20_000) + ")", "")).isEmpty();
  }

  @Test
  void numbersOfManyDigitsAreExact() {
    String nines = "9".repeat(20_000);
    assertThat(check("INT(1-10^20000,1-10^20000)", "-" + nines)).isEmpty();
    assertThat(check("INT(0,10^20000-2)", nines)).isPresent();
    assertThat(check("FLOAT(0,1,x) ASSERT(x<1 && 1-x==1e-20000)", "0." + nines)).isEmpty();
    assertThat(check("INT(0,9)", nines.repeat(500))).get().asString().contains("not from 0 to 9");
  }
}

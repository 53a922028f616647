package dev.simpan.core.explain.cause;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.cause.edit.CodeEdits;
import dev.simpan.core.explain.cause.edit.Operands;
import dev.simpan.core.explain.cause.edit.SourceCode;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A source and a program's output can be anything. */
class UntrustedTextTest {
  private static Arbitrary<String> soup(String... words) {
    return Arbitraries.of(words).list().ofMaxSize(60).map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> sources() {
    return soup(
        "int ",
        "long ",
        "x",
        "=",
        "+=",
        "*",
        "-",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        ";",
        ",",
        "\n",
        "\"",
        "'",
        "(int)",
        "return ",
        "printf(\"%d %d\"",
        "int f(){",
        "round(",
        "//",
        "/*",
        "->",
        "::",
        "1",
        "😀");
  }

  @Provide
  Arbitrary<String> reports() {
    return soup(
        "\n",
        "/source/Main.c:",
        "3",
        "99999999999999999999999",
        ":1: runtime error: ",
        "index ",
        " out of bounds for type 'int [",
        "]",
        "\n  @ /source/Main.c:",
        "simpan: narrowed ",
        "\u001b",
        "ERROR: AddressSanitizer: heap-buffer-overflow",
        "ERROR: AddressSanitizer: stack-overflow",
        "READ of size 4 at",
        "is located 0 bytes after ",
        "-byte region");
  }

  @Property(seed = "1", tries = 300)
  void watchingOnlyAddsToASourceAndKeepsItsLines(@ForAll("sources") String text) {
    var code = SourceCode.of(Source.of(Languages.byId("c").orElseThrow(), text));
    CodeEdits edits = Narrowings.watched(code);
    String watched = edits.text();

    var kept = new StringBuilder();
    for (int at = 0; at < watched.length(); at++) {
      if (edits.before(at) >= 0) {
        assertThat(edits.before(at)).isEqualTo(kept.length());
        kept.append(watched.charAt(at));
      }
    }
    assertThat(kept.toString()).isEqualTo(code.text());
    assertThat(watched.lines().count()).isEqualTo(code.text().lines().count());
  }

  @Property(seed = "1", tries = 300)
  void anOperandLiesAroundItsOperator(
      @ForAll("sources") String left, @ForAll("sources") String right) {
    var code = SourceCode.of(Source.of(Languages.byId("c").orElseThrow(), left + "*" + right));
    var operands = new Operands(code);

    assertThat(operands.startOfOperand(left.length())).isBetween(0, left.length());
    assertThat(operands.endOfFactor(left.length() + 1))
        .isBetween(left.length() + 1, code.text().length());
    assertThat(MoreDigits.printed(Dialect.PYTHON, code, new CodeEdits(code)).text()).isNotEmpty();
  }

  @Property(seed = "1", tries = 300)
  void onlyNumbersAreTakenFromAReport(@ForAll("reports") String report) {
    assertThat(SanitizerReport.read(report, true).stream().flatMap(fault -> fault.facts().stream()))
        .allMatch(fact -> fact.matches("-?\\d{1,19}"));
  }

  @Property(seed = "1", tries = 300)
  void aNumberIsWrappedOnlyIfItDoesNotFit(@ForAll long value) {
    int wrapped = (int) value;

    assertThat(PrintedNumbers.of("#1 " + value, "#1 " + wrapped).areWrappedAt(Integer.SIZE))
        .isEqualTo(wrapped != value && Math.abs((long) wrapped) > 1000);
    assertThat(PrintedNumbers.of("#1 " + value, "#2 " + wrapped).areWrappedAt(Integer.SIZE))
        .isFalse();
  }
}

package dev.simpan.boxed.ctd;

import static dev.simpan.boxed.ctd.CtdProgramTest.check;
import static dev.simpan.boxed.ctd.CtdProgramTest.parse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class CtdPropertiesTest {
  /** Near the edges of int and long, where the arithmetic changes its way. */
  @Provide
  Arbitrary<BigInteger> integers() {
    return Arbitraries.of(0, 3, 31, 32, 62, 63, 64, 200)
        .flatMap(
            bits ->
                Arbitraries.integers()
                    .between(-2, 2)
                    .map(offset -> BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(offset))))
        .flatMap(number -> Arbitraries.of(number, number.negate()));
  }

  @Property(seed = "1", tries = 400)
  void arithmeticIsThatOfBigIntegers(
      @ForAll("integers") BigInteger a, @ForAll("integers") BigInteger b) {
    String source =
        "INT(-2^201,2^201,a) SPACE INT(-2^201,2^201,b) ASSERT(a+b==%s && a-b==%s && a*b==%s)"
            .formatted(a.add(b), a.subtract(b), a.multiply(b));
    if (b.signum() != 0) {
      source += "ASSERT(a/b==" + a.divide(b) + " && a%b==" + a.remainder(b) + ")";
    }
    assertThat(check(source, a + " " + b)).isEmpty();
  }

  @Property(seed = "2", tries = 400)
  void anIntegerIsAcceptedExactlyWithinItsBounds(
      @ForAll("integers") BigInteger least,
      @ForAll("integers") BigInteger most,
      @ForAll("integers") BigInteger value) {
    assertThat(check("INT(" + least + "," + most + ")", value.toString()).isEmpty())
        .isEqualTo(least.compareTo(value) <= 0 && value.compareTo(most) <= 0);
  }

  @Property(seed = "3", tries = 1500)
  void onlyWellFormedNumbersAreRead(
      @ForAll @Chars({'0', '1', '7', '-', '+', '.', 'e'}) @StringLength(max = 6) String text) {
    assertThat(check("INT(-10^9,10^9)", text).isEmpty()).isEqualTo(text.matches("0|-?[1-9]\\d*"));
    assertThat(check("FLOAT(0,70.5)", text).isEmpty())
        .isEqualTo(
            text.matches("-?(0|[1-9]\\d*)(\\.\\d+)?(e[+-]?\\d+)?")
                && new BigDecimal(text).signum() >= 0
                && new BigDecimal(text).compareTo(new BigDecimal("70.5")) <= 0);
  }

  @Property(seed = "4", tries = 200)
  void anArrayIsAMapFromItsIndices(@ForAll long seed) {
    var random = new Random(seed);
    var model = new HashMap<String, Integer>();
    var source = new StringBuilder();
    for (int i = 0; i < 40; i++) {
      String place = "a[" + (random.nextBoolean() ? "" : "9,") + (random.nextInt(16) - 2) + "]";
      int value = random.nextInt(60);
      int sought = random.nextInt(60);
      model.put(place, value);
      boolean unique = new HashSet<>(model.values()).size() == model.size();
      source.append("SET(%s=%d)".formatted(place, value));
      source.append(unique ? "ASSERT(UNIQUE(a))" : "ASSERT(!UNIQUE(a))");
      source.append(model.containsValue(sought) ? "ASSERT(" : "ASSERT(!");
      source.append("INARRAY(%d,a))".formatted(sought));
    }
    model.forEach((place, value) -> source.append("ASSERT(%s==%d)".formatted(place, value)));
    assertThat(check(source.toString(), "")).isEmpty();
  }

  @Property(seed = "5", tries = 1000)
  void aDamagedProgramIsRefusedOrRunsToAnAnswer(@ForAll long seed) {
    var random = new Random(seed);
    var source =
        new StringBuilder(
            """
            INT(1,2^3,n) NEWLINE SET(s=0.5)
            REPI(i,n,SPACE) FLOATP(-1,1e1,0,2,x[i],FIXED) SET(s=s+x[i]/n) END NEWLINE
            IF(!UNIQUE(x) || INARRAY(n%2,x)) STRING("a\\n") ELSE REGEX("([a-c]|\\.){1,3}",w) END
            ASSERT(STRLEN(w)<=n && (ISEOF)) UNSET(x)
            """);
    var pieces = List.of("", "", "(", ")", "\"", "\\", "-", "0", "n", ",", "[", "{", "END", "é");
    for (int edits = random.nextInt(3); edits >= 0; edits--) {
      int at = random.nextInt(source.length());
      source.replace(at, at + random.nextInt(3), pieces.get(random.nextInt(pieces.size())));
    }
    try {
      parse(source.toString())
          .check("2\n1.5 3\nab".getBytes(UTF_8))
          .ifPresent(cause -> assertThat(cause).matches("Line \\d+, column \\d+: [ -~]+"));
    } catch (CtdSyntaxException e) {
      assertThat(e.cause()).matches("line \\d+, column \\d+: [ -~]+");
    }
  }
}

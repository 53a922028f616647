package dev.simpan.boxed.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CtdMatcherTest {
  private static int longest(String pattern, String input) {
    var matcher = new CtdMatcher();
    matcher.use(pattern);
    return matcher.longest(input.getBytes(ISO_8859_1), 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          a|ab|abc => abcd => 3
          a?(ab)? => ab => 2
          a+? => aaa => 3
          (a|)b => b => 1
          b => ab => -1
          a{3} => aa => -1
          (a?){9} => aa => 2
          []a]+ => a]b => 2
          [^]a]+ => bc] => 2
          [a-]+ => a-b => 2
          [--/]+ => -./0 => 3
          [\\d]+ => d\\1 => 2
          [[:upper:][:digit:]_]+ => A1_a => 3
          [[.-.][=a=]]+ => a-b => 2
          \\.\\(\\\\]} => .(\\]} => 5
          ^a$ => a => 1
          a$ => ab => -1
          a^b => ab => -1
          """)
  void theLongestMatchIsTaken(String pattern, String input, int length) {
    assertThat(longest(pattern, input)).isEqualTo(length);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\d",
        "(a)\\1",
        "a\\",
        "(a",
        "a)",
        "(?:a)",
        "*a",
        "^*a",
        "[a",
        "[]",
        "[b-a]",
        "[a-c-e]",
        "[[:word:]]",
        "[[.ab.]]",
        "a{",
        "a{,2}",
        "a{2,1}",
        "a{99999999999}",
        "(a{9999}){9999}",
        "((){99999}){99999}"
      })
  void otherDialectsAndBrokenPatternsAreRefused(String pattern) {
    assertThatThrownBy(() -> longest(pattern, "")).isInstanceOf(CtdSyntaxException.class);
  }

  @Test
  void longInputsNeedNoStackAndNoBacktracking() {
    String text = "ab".repeat(300_000);
    assertThat(longest("(a|b)*", text)).isEqualTo(text.length());
    assertThat(longest("[ab]{1,500000}", text)).isEqualTo(500_000);
    assertThat(longest("((a|b)+)+c", text)).isEqualTo(-1);
    assertThatThrownBy(() -> longest("(".repeat(9999), "")).hasMessageContaining("nested");
  }

  @Test
  void aMatcherServesInputsOfRisingLength() {
    var matcher = new CtdMatcher();
    matcher.use(".{1,3}");
    assertThat(matcher.longest(new byte[] {'\n'}, 0)).isEqualTo(1);
    assertThat(matcher.longest("abcdef".getBytes(ISO_8859_1), 1)).isEqualTo(4);
  }

  @Property(seed = "1", tries = 1500)
  void itMatchesTheLongestPrefixThatTheJdkMatches(
      @ForAll long seed,
      @ForAll @CharRange(from = 'a', to = 'c') @StringLength(max = 7) String input) {
    String pattern = pattern(new Random(seed), 3);
    var jdk = Pattern.compile(pattern);
    int expected = input.length();
    while (expected >= 0 && !jdk.matcher(input.substring(0, expected)).matches()) {
      expected--;
    }
    assertThat(longest(pattern, input)).as(pattern).isEqualTo(expected);
  }

  private static String pattern(Random random, int depth) {
    var atoms = List.of("a", "b", ".", "[ab]", "[^a]");
    var repeats = List.of("*", "+", "?", "{2}", "{0}", "{2,}", "{1,3}", "{3,9}");
    return switch (depth == 0 ? 0 : random.nextInt(4)) {
      case 0 -> atoms.get(random.nextInt(atoms.size()));
      case 1 -> pattern(random, depth - 1) + pattern(random, depth - 1);
      case 2 -> pattern(random, depth - 1) + "|" + pattern(random, depth - 1);
      default ->
          "(" + pattern(random, depth - 1) + ")" + repeats.get(random.nextInt(repeats.size()));
    };
  }
}

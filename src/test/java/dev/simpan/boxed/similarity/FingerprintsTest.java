package dev.simpan.boxed.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Languages;
import dev.simpan.core.similarity.Coursework;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintsTest {
  @Property(tries = 40, seed = "16")
  void noDisguiseChangesMoreThanTheRunsBetweenFunctions(
      @ForAll("languages") String language, @ForAll @IntRange(max = 9999) int author) {
    Set<Long> original = prints(language, Coursework.of(language, author, 1, 0));
    Set<Long> copy = prints(language, Coursework.of(language, author, 2, 0));
    Set<Long> independent = prints(language, Coursework.of(language, author + 1, 1, 0));

    assertThat(original).hasSizeGreaterThan(500);
    assertThat(original.stream().filter(copy::contains).count())
        .isGreaterThan(original.size() * 9L / 10);
    assertThat(original.stream().filter(independent::contains).count())
        .isLessThan(original.size() / 2L);
  }

  @Property(tries = 300, seed = "16")
  void anyTextIsReadAndItsWordsKeepTheirLines(
      @ForAll("languages") String language, @ForAll("scraps") String text) {
    assertThat(new SourceLexer(mode(language)).read(text))
        .extracting(SourceLexer.Word::line)
        .isSorted()
        .allMatch(line -> line >= 1 && line <= text.lines().count());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          java   @ import java.util.*; final int 합계 = list.size(); // sum     @ int N = N . N ( )
          java   @ int to = open + record;                                   @ int N = N + N
          java   @ if (a) { print("x // y", 'z'); } /* b */                   @ if ( N ) N ( " , " )
          cpp    @ #include <bits/stdc++.h>~using namespace std; int count;   @ int N
          cpp    @ # include "a.h"~const long n = std::max(a, 값2) + 1;         @ long N = N ( N , N ) + 1
          python @ from sys import stdin~def f(합, sum):~  '''a~b'''~  return "합" + 변수1 - is짝 # c @ def N ( N , N ) return " + N - N
          """)
  void onlyWhatMattersIsLeft(String language, String source, String words) {
    assertThat(
            new SourceLexer(mode(language))
                .read(source.replace('~', '\n')).stream()
                    .map(word -> word.name() ? "N" : word.text())
                    .collect(Collectors.joining(" ")))
        .isEqualTo(words);
  }

  @Test
  void whichNamesAreTheSameMatters() {
    Set<Long> swap = prints("c", "t = a[i]; a[i] = a[j]; a[j] = t;");

    assertThat(prints("c", "x = v[p];\nv[p] = v[q];\nv[q] = x;")).isNotEmpty().isEqualTo(swap);
    assertThat(prints("c", "t = a[i]; b[k] = c[j]; d[m] = u;")).doesNotContainAnyElementsOf(swap);
  }

  @Provide
  Arbitrary<String> languages() {
    return Arbitraries.of("java", "c", "cpp", "python");
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            "/*",
            "*/",
            "/**",
            "//",
            "#",
            "\"",
            "'",
            "\"\"\"",
            "'''",
            "\\",
            "\n",
            "\n",
            " ",
            "a",
            "값",
            "1e",
            "import",
            ";",
            "R\"(",
            "@",
            "{@",
            "<a",
            "http://a",
            "😀",
            "\t")
        .list()
        .ofMaxSize(40)
        .map(parts -> String.join("", parts));
  }

  private static Set<Long> prints(String language, String source) {
    return new Fingerprints(new SourceLexer(mode(language)).read(source))
        .distinct()
        .boxed()
        .collect(Collectors.toSet());
  }

  private static String mode(String language) {
    return Languages.byId(language).orElseThrow().editorMode();
  }
}

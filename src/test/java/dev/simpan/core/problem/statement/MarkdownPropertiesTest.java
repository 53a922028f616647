package dev.simpan.core.problem.statement;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MarkdownPropertiesTest {
  private static final String WORD = "낱말";

  @Provide
  Arbitrary<String> statements() {
    return Arbitraries.of(
            WORD,
            "x",
            "2",
            " ",
            "\n",
            "\n\n",
            "*",
            "**",
            "_",
            "$",
            "$$",
            "`",
            "|",
            "\n|-|-|\n",
            "<",
            ">",
            "<b>",
            "</b>",
            "<n ",
            "<p>",
            "\\",
            "\\(",
            "\\)",
            "\\[",
            "\\]",
            "\"",
            "- ",
            "😀")
        .list()
        .ofMaxSize(30)
        .map(pieces -> "|a|b|\n".repeat(pieces.size() % 2) + String.join("", pieces));
  }

  @Property(tries = 2000, seed = "11")
  void noWordIsLostAndNoMaskIsLeft(@ForAll("statements") String markdown) {
    String html = Statements.markdown(markdown, "/");
    assertThat(html.split(WORD, -1)).hasSameSizeAs(markdown.split(WORD, -1));
    assertThat(MarkdownMasks.without(html)).isEqualTo(html);
  }
}

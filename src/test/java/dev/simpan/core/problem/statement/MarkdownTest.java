package dev.simpan.core.problem.statement;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.owasp.html.Encoding;

class MarkdownTest {
  /** With each formula between ⟦ and ⟧. */
  private static String html(String markdown) {
    return Statements.markdown(markdown, "/files/")
        .replaceAll("(?s)<span class=\"math \\w+\">(.*?)</span>", "⟦$1⟧")
        .strip();
  }

  /** What a reader sees. */
  private static String text(String markdown) {
    return Encoding.decodeHtml(html(markdown).replaceAll("<[^>]*>", ""), false).strip();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Each line is <u> <v> <w>, kept in a map<int, set<int>>.",
        "<count>\n<name> <age>",
        "<p> <q>",
        "Stop if i<s and s>0, or at <input> or <title>.",
        "The file is <item id=\"1\">pen</item>, after <?xml?> and <!DOCTYPE x>.",
        "A comment begins with <!-- and never ends.",
        "<표 2>에서 3~5, 7~9이다.",
        "The volume is w*h*d, or (a+b)*c*(d+e), below 2**20 and 3**9.",
        "부피는 가로*세로*높이이다.",
        "It costs $3, $40 or $5~$6.",
        "It costs 7$ or 8$.",
        "The $ sign and the $ sign. 문자 $ 와 $ 를 센다.",
        "[입력]: 정수",
      })
  void plainTextIsShownAsItWasTyped(String typed) {
    assertThat(text(typed)).isEqualTo(typed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          답은 **'NO'**이다              => 답은 <strong>&#39;NO&#39;</strong>이다
          개수는**$K$**개, *(단위)*는    => 개수는<strong>⟦K⟧</strong>개, <em>(단위)</em>는
          끝.**굵게** __밑줄__을         => 끝.<strong>굵게</strong> <strong>밑줄</strong>을
          the **$k$**th, *N*th, **B**ig  => the <strong>⟦k⟧</strong>th, <em>N</em>th, <strong>B</strong>ig
          $x$2개와 $ x - y $, $ n \\le 9$ => ⟦x⟧2개와 ⟦ x - y ⟧, ⟦ n \\le 9⟧
          $a$*$b$*$c$ and $a*b*c$        => ⟦a⟧*⟦b⟧*⟦c⟧ and ⟦a*b*c⟧
          \\(x_1 * y_1\\) of a\\[i\\]    => ⟦x_1 * y_1⟧ of a[i]
          \\[ x - y \\]                  => ⟦ x - y ⟧
          \\begin{align}a\\\\b\\end{align} => ⟦\\begin{align}a\\\\b\\end{align}⟧
          <b> <i>x</i><br>2<sup>n</sup>  => &lt;b&gt; <i>x</i><br />2<sup>n</sup>
          `set<T> a*b` <tt>c</tt>        => <code>set&lt;T&gt; a*b</code> <code>c</code>
          """)
  void markupIsReadAsItWasMeant(String typed, String shown) {
    assertThat(html(typed)).isEqualTo("<p>" + shown + "</p>");
  }

  @Test
  void aDisplayedFormulaMayHaveLinesThatLookLikeMarkdown() {
    assertThat(text("$$\r\na\r\n- b[0]\r\n=\r\nc\r\n$$")).isEqualTo("⟦\na\n- b[0]\n=\nc\n⟧");
    assertThat(text("```math\na_1\n```")).isEqualTo("⟦a_1\n⟧");
  }

  @Test
  void noPartOfARowIsCut() {
    assertThat(html("| $|x|$ | Points |\n|---|---|\n| $|x| < |y|$ | `a|b` |\n|$|$|\n| 1 | 2 | 3 |"))
        .contains("<th>⟦|x|⟧</th>", "<td>⟦|x| &lt; |y|⟧</td>", "<code>a|b</code>")
        .contains("<td>$</td><td>$</td>", "<td>2 | 3</td>");
  }

  @Test
  void htmlMayLeaveOutTheEndTagsThatItAllowsTo() {
    assertThat(html("<table><tr><td>a<b<td>c</table>\n\n<!-- a note -->\n\n<https://x.example>"))
        .contains("<td>a&lt;b</td><td>c</td>", "href=\"https://x.example\"")
        .doesNotContain("a note");
  }
}

package dev.simpan.core.problem.statement;

import static dev.simpan.core.problem.TestPackages.brief;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.load.LoadedPackage;
import dev.simpan.core.text.UiLanguage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementsTest {
  /** A blue page, twice as wide as it is high. */
  private static final String PDF =
      """
      %PDF-1.1
      1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
      2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
      3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R>> endobj
      4 0 obj <</Length 25>> stream
      0 0 1 rg 0 0 200 100 re f
      endstream endobj
      trailer <</Root 1 0 R>>
      """;

  @TempDir Path temp;

  private static String html(String markdown) {
    return Statements.markdown(markdown, "/files/");
  }

  private static RenderedStatement render(ProblemPackage definition) {
    return Statements.render(definition, UiLanguage.ENGLISH, "/files/").orElseThrow();
  }

  private static String htmlOf(ProblemPackage definition) {
    return ((RenderedStatement.Html) render(definition)).html();
  }

  private static TestZip latex(String text) {
    return TestPackages.doubling().without("statement").with("problem_statement/problem.tex", text);
  }

  private LoadedPackage load(TestZip files) throws Exception {
    return TestCore.get().loader().load(files.folderIn(temp), temp);
  }

  @Test
  void formulasAreLeftToKatexAndPricesStayText() {
    assertThat(html("$a_1 * b_2 * c < \\{x\\}$ costs $5 or $6.\n\n$$\n\\sum_i\n$$\n\n`$x$` \\$y$"))
        .contains("<span class=\"math inline\">a_1 * b_2 * c &lt; \\{x\\}</span> costs $5 or $6.")
        .containsPattern("<span class=\"math display\">\\s*\\\\sum_i\\s*</span>")
        .contains("<code>$x$</code> $y$");
  }

  @Test
  void tablesFootnotesAndOwnPicturesAreKept() {
    assertThat(
            html("| a |\n|--:|\n| 1[^n] |\n\n![Map](<./my map.png>) {{nextsample}}\n\n[^n]: Note"))
        .contains("<td align=\"right\">1", "href=\"#fn-n\"", "id=\"fn-n\"")
        .contains("<img src=\"/files/my%20map.png\" alt=\"Map\" />")
        .doesNotContain("nextsample");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>evil()</script>",
        "<img src=x.png onerror=evil()>",
        "[x](javascript:evil())",
        "![x](https://evil.example/x.png)",
        "![x](//evil.example/x.png)",
        "![x](%2e%2e/evil)",
        "<iframe src=evil></iframe><form action=evil><input name=evil></form>",
        "<p style='color:evil' class='evil' id='evil'>x</p><svg onload=evil()>",
        "<embed src='https://evil.example/x'>",
      })
  void nothingRunsRestylesOrCallsOut(String markdown) {
    assertThat(html(markdown)).doesNotContain("evil");
  }

  @ParameterizedTest
  @ValueSource(strings = {">", "- ", "[", "*a ", "**a_", "<div>", "$ ", "![a](", "<img "})
  void deepNestingIsRenderedAllTheSame(String opening) {
    assertThat(html("word\n\n" + opening.repeat(20_000) + "x" + " a*".repeat(20_000)))
        .contains("word");
  }

  static Stream<Arguments> blowUps() {
    String table =
        "|a".repeat(100) + "\n" + "|-".repeat(100) + "\n" + "|\u00a0\n".repeat(100) + "\n";
    return Stream.of(
        Arguments.of("package.too-many-cells", table.repeat(100)),
        Arguments.of("package.too-many-marks", "*".repeat(1_000_000)),
        Arguments.of("package.too-many-brackets", "[x] ".repeat(30_000)),
        Arguments.of(
            "package.page-too-large",
            "[a]: /" + "x".repeat(100_000) + "\n\n" + "[a] ".repeat(4000)),
        Arguments.of("package.file-too-large", "가".repeat(400_000)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("blowUps")
  void aStatementPastALimitIsRefusedAndOneThatIsStoredIsShownAsItsSource(String key, String text)
      throws Exception {
    assertThat(brief(Statements.preview(text, "/", file -> true).findings().errors()))
        .containsExactly(key);
    var files = TestPackages.doubling().with("statement/problem.en.md", text);
    assertThat(brief(load(files).findings().errors()))
        .containsExactly("statement/problem.en.md " + key);
    String stored = htmlOf(ProblemPackage.read(files.folderIn(temp)));
    assertThat(stored.length()).isLessThan(HtmlBuffer.MAX_LENGTH);
    assertThat(stored.substring(0, 20)).isEqualTo("<pre>" + text.substring(0, 15));
  }

  @Test
  void latexIsConvertedWithFormulasTablesAndPictures() throws Exception {
    var files =
        latex(
                """
                \\problemname{Double}
                \\illustration{0.3}{photo.jpg}{A photo}
                ``Print'' $2 \\cdot n$. \\input{rules}
                \\begin{figure}[h]\\includegraphics[width=0.5\\textwidth]{plan}\\caption{The plan}\\end{figure}
                \\begin{tabular}{|r|l|}\\hline 1 & $x$ \\\\ \\hline\\end{tabular}
                \\begin{Input}One number.\\end{Input}
                \\includegraphics[width=2in]{lost}
                """)
            .with("problem_statement/rules.tex", "Mind the \\textbf{sign}.")
            .with("problem_statement/photo.jpg", "")
            .with("problem_statement/plan.pdf", PDF);
    var loaded = load(files);
    var definition = loaded.problem().orElseThrow().definition();
    assertThat(htmlOf(definition))
        .contains(
            "“Print”", "<span class=\"math inline\">2 \\cdot n</span>", "<strong>sign</strong>")
        .contains(
            "<div class=\"illustration\">", "src=\"/files/photo.jpg\" width=\"30%\"", "A photo")
        .contains("<th align=\"right\">1</th>", "The plan", "<h2>Input</h2>")
        .containsPattern("<img src=\"/files/plan(.pdf)?\" width=\"50%\"")
        .contains("width=\"192\"")
        .doesNotContain("Double");
    var picture = ImageIO.read(Statements.file(definition, "plan").orElseThrow().path().toFile());
    assertThat(picture.getRGB(picture.getWidth() / 2, picture.getHeight() / 2))
        .isEqualTo(0xFF0000FF);
    assertThat(brief(loaded.findings().warnings()))
        .contains("problem_statement/problem.tex package.picture-missing");
    assertThat(Statements.editable(definition, UiLanguage.KOREAN))
        .contains("$2 \\cdot n$", "## Input");
  }

  @Test
  void latexCannotReadTheHostsFiles() throws Exception {
    Path secret = Files.writeString(temp.resolve("secret.tex"), "the answers");
    var loaded = load(latex("Before \\input{" + secret + "} after"));
    assertThat(htmlOf(loaded.problem().orElseThrow().definition()))
        .contains("Before", "after")
        .doesNotContain("the answers");
  }

  @Test
  void latexThatCannotBeConvertedFallsBackToItsPdfOrItsSource() throws Exception {
    var files = latex("fine\n<b> }\nfine\n");
    var loaded = load(files);
    assertThat(htmlOf(loaded.problem().orElseThrow().definition())).contains("<pre>", "&lt;b&gt;");
    assertThat(TestPackages.english(loaded.findings().warnings())).contains("pandoc", "line 2");

    var withPdf = load(files.with("problem_statement/problem.pdf", PDF)).problem().orElseThrow();
    assertThat(render(withPdf.definition()))
        .isEqualTo(new RenderedStatement.Pdf("/files/problem.pdf"));
    assertThat(Statements.file(withPdf.definition(), "problem.pdf"))
        .map(StatementFile::mediaType)
        .hasValue("application/pdf");
  }

  @Test
  void onlyAStatementsPicturesAreServed() throws Exception {
    var files =
        TestPackages.doubling()
            .with("statement/map.png", "")
            .with("statement/solution.pdf", "")
            .with("submissions/proof.png", "");
    var definition = ProblemPackage.read(files.folderIn(temp));
    assertThat(Statements.file(definition, "map.png")).isPresent();
    String absolute = definition.folder().resolve("submissions/proof.png").toString();
    assertThat(
            new String[] {
              "../submissions/proof.png", absolute, "solution.pdf", "problem.en.md", "\0"
            })
        .allMatch(name -> Statements.file(definition, name).isEmpty());
  }
}

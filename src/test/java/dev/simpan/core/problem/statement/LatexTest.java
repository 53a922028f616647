package dev.simpan.core.problem.statement;

import static dev.simpan.core.problem.TestPackages.brief;
import static dev.simpan.core.problem.TestPackages.english;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.sandbox.TestSandbox;
import dev.simpan.core.text.UiLanguage;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.owasp.html.Encoding;

class LatexTest {
  @TempDir Path temp;
  private final FaultLog log = new FaultLog();
  private final TestZip files = new TestZip().with("problem.yaml", "");

  private ProblemPackage convert(String latex) throws Exception {
    var definition = ProblemPackage.read(files.with("statement/problem.tex", latex).folderIn(temp));
    new StatementConverter(TestSandbox.get()).convert(definition, log);
    return definition;
  }

  private static String html(ProblemPackage definition) {
    var rendered = Statements.render(definition, UiLanguage.ENGLISH, "/").orElseThrow();
    return Encoding.decodeHtml(((RenderedStatement.Html) rendered).html(), false);
  }

  @Test
  void charactersAndTheContentsOfBoxesAreKept() throws Exception {
    files.with("statement/more.tex", "\\framebox[2cm][l]{포함}".getBytes(UTF_16));
    var definition =
        convert(
            """
            \\newcommand{\\Note}[1]{(#1)}\\newcommand{\\out}[1]{\\texttt{#1}}
            \\out{<-->} {\\tt it's "so"} \\t{\\symbol{92}n\\char`\\^\\char"7E} 1--2 \\verb|\\char65|
            \\fbox{one}\\quad\\raisebox{1pt}{two}\\hspace*{1cm}three \\Note{mine} \\input{more}
            \\scalebox{0.5}{\\begin{tabular}{l} cell \\end{tabular}}
            \\begin{itemize}\\item[L:] left\\end{itemize}
            """);
    assertThat(html(definition))
        .contains("<code><--></code>", "<code>it's \"so\"</code>", "<code>\\n^~</code>", "1–2")
        .contains("\\char65", "one two three (mine) 포함", ">cell</td>", "L: left");
    assertThat(Statements.editable(definition, UiLanguage.ENGLISH)).contains("`<-->`", "cell");
    assertThat(log.findings().warnings()).isEmpty();
  }

  @Test
  void formulasAndFootnotesSurviveEditing() throws Exception {
    var definition = convert("Add $a_1$ up.\\footnote{Carefully.}\n");
    assertThat(Statements.editable(definition, UiLanguage.ENGLISH))
        .contains("$a_1$", "[^1]: Carefully.");
  }

  @Test
  void aStatementFromPolygonKeepsItsHeadings() throws Exception {
    var definition =
        convert(
            """
            \\begin{problem}{Halves}{standard input}{standard output}{1 second}{64 megabytes}
            Cut \\bf{once} only.
            \\InputFile
            A length.
            \\OutputFile
            Its half.
            \\Notes
            None.
            \\end{problem}
            """);
    assertThat(html(definition))
        .contains(
            "<strong>once</strong> only", "<h2>Input</h2>", "<h2>Output</h2>", "<h2>Note</h2>")
        .doesNotContain("megabytes");
    assertThat(definition.title(UiLanguage.ENGLISH)).isEqualTo("Halves");
  }

  @Test
  void referencesGetTheNumbersOfWhatTheyName() throws Exception {
    var definition =
        convert(
            """
            See Figure \\ref{f:b}, \\autoref{t_1}, \\eqref{e} and rule \\ref{r}, not \\ref{lost}.
            \\begin{figure}\\caption{First}\\end{figure}
            \\begin{figure}[h]\\caption[short]{Second}\\label{f:b}\\end{figure}
            \\begin{table}\\caption{Costs\\label{t_1}}\\begin{tabular}{l}9\\end{tabular}\\end{table}
            \\begin{equation}x\\label{e}\\end{equation}
            \\begin{enumerate}\\item a \\item\\label{r} b\\end{enumerate}
            """);
    assertThat(html(definition))
        .contains("See Figure 2, Table 1, (1) and rule 2, not ??.")
        .contains("Figure 2: Second", "Table 1: Costs", "x\\qquad(1)");
    assertThat(english(log.findings().warnings())).contains("lost").hasLineCount(1);
  }

  @Test
  void whatIsDroppedIsNamedWithItsLine() throws Exception {
    convert(
        """
        \\noindent{\\large Fine.}\\vspace{1em}
        \\mystery{words}

        \\begin{tikzpicture}
        \\draw (0,0);
        \\end{tikzpicture}
        \\input{absent} \\textcolor{red}{red}
        """);
    assertThat(brief(log.findings().warnings()))
        .containsExactlyInAnyOrder(
            "statement/problem.tex:2 package.not-shown",
            "statement/problem.tex:4 package.not-shown",
            "statement/problem.tex:7 package.include-missing",
            "statement/problem.tex package.styles-dropped");
    assertThat(english(log.findings().warnings())).contains("\\mystery{words}", "absent");
  }
}

package dev.simpan.core.problem.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.Statement;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Converts a LaTeX statement to HTML and to Markdown, with any pandoc from 2.9 on. */
record Pandoc(Sandbox sandbox) {
  private static final String ORIGINALS = "/statement";
  private static final String PREPARED = "/prepared";
  private static final String FILTER = "filter.lua";

  /** The writer for CommonMark itself has no formulas or footnotes in pandoc 2.9. */
  static final String MARKDOWN =
      "markdown_strict+pipe_tables+footnotes+tex_math_dollars+backtick_code_blocks"
          + "+all_symbols_escapable+intraword_underscores+startnum";

  private static final Pattern WORD = Pattern.compile("@(\\w+)@");
  private static final Pattern SKIPPED =
      Pattern.compile("(?ms)^\\[INFO] Skipped '(.*?)' at (\\S+ )?line (\\d+) column \\d+$");
  private static final Pattern NOT_LOADED =
      Pattern.compile("Could not load include file '?(\\S+?)'? at (\\S+ )?line (\\d+)");
  private static final Pattern UNKNOWN_LABEL = Pattern.compile("(?m)^Unknown label: (.*)$");

  /** Commands that only arrange the page, and the ends of an environment whose text is kept. */
  private static final Pattern LAYOUT =
      Pattern.compile(
          "\\\\(begin|end)\\{[^{}]*}|\\\\(\\w*(skip|space|indent|size|width|height|break|page)"
              + "|tiny|small|[lL]arge|LARGE|[hH]uge|centering|ragged\\w+|[hv]fill?|q?quad|strut"
              + "|relax|protect|normalfont|[hv]?phantom|set(length|counter)|addtolength"
              + "|(this)?pagestyle|lstset|graphicspath|maketitle|selectfont|\\w+family|hline"
              + "|usepackage|documentclass|usetikzlibrary|captionsetup|sloppy|[be]group)(?![A-Za-z]).*",
          Pattern.DOTALL);

  void convert(ProblemPackage definition, Statement statement, OmissionWarnings omissions)
      throws ProblemException, IOException, InterruptedException {
    try (var work = sandbox.newFolder()) {
      Path prepared = Files.createDirectory(work.path().resolve("prepared"));
      prepareIncludes(statement.folder(), prepared);
      Files.writeString(prepared.resolve(FILTER), resource(FILTER));
      Path latex =
          Files.writeString(
              work.path().resolve("latex"), preamble(statement) + LatexSource.of(statement.file()));
      Path html = Statements.derived(definition, statement, "html");
      report(run(statement, prepared, latex, "html", html), omissions);
      run(statement, prepared, latex, MARKDOWN, Statements.derived(definition, statement, "md"));
    }
  }

  private static void prepareIncludes(Path folder, Path prepared) throws IOException {
    for (Path file : PackageLayout.files(folder)) {
      if (PackageLayout.name(file).endsWith(".tex") && Files.size(file) <= SmallFile.MAX_BYTES) {
        Path copy = prepared.resolve(folder.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, LatexSource.of(file));
      }
    }
  }

  /** On one line, so that pandoc's line numbers are the statement's own. */
  private static String preamble(Statement statement) throws IOException {
    var uiLanguage = UiLanguage.of(Locale.forLanguageTag(statement.language()));
    return WORD.matcher(resource("preamble.tex").replaceAll("(?m)^%.*|\\n", ""))
        .replaceAll(word -> uiLanguage.say("package.heading-" + word.group(1)));
  }

  private String run(Statement statement, Path prepared, Path latex, String format, Path target)
      throws ProblemException, IOException, InterruptedException {
    var pandoc =
        new BoxedConverter(
            sandbox,
            List.of(
                "pandoc",
                "--from=latex",
                "--to=" + format,
                "--lua-filter=" + PREPARED + "/" + FILTER,
                "--verbose",
                "--katex",
                "--no-highlight",
                "--wrap=none",
                "--shift-heading-level-by=1"));
    var box =
        pandoc
            .box()
            .withMount(new Mount(statement.folder(), ORIGINALS))
            .withMount(new Mount(prepared, PREPARED))
            .withVariable("TEXINPUTS", PREPARED + ":" + ORIGINALS)
            .withVariable("LC_ALL", "C.UTF-8")
            .withDirectory(ORIGINALS);
    return pandoc.run(box, latex, target, SmallFile.MAX_BYTES);
  }

  private static void report(String said, OmissionWarnings omissions) {
    for (var skipped = SKIPPED.matcher(said); skipped.find(); ) {
      String source = skipped.group(1).strip();
      if (source.startsWith("\\color")) {
        omissions.add("package.styles-dropped", "");
      } else if (!LAYOUT.matcher(source).matches()) {
        // Pandoc gives the line on which a command ends, or on which an environment begins.
        int breaks = source.startsWith("\\begin") ? 0 : (int) source.lines().count() - 1;
        int line = skipped.group(2) == null ? Integer.parseInt(skipped.group(3)) - breaks : 0;
        omissions.add(Math.max(0, line), "package.not-shown", source);
      }
    }
    for (var include = NOT_LOADED.matcher(said); include.find(); ) {
      if (!include.group(1).endsWith(".sty")) {
        int line = include.group(2) == null ? Integer.parseInt(include.group(3)) : 0;
        omissions.add(line, "package.include-missing", include.group(1));
      }
    }
    for (var label = UNKNOWN_LABEL.matcher(said); label.find(); ) {
      omissions.add("package.label-unknown", label.group(1));
    }
  }

  private static String resource(String name) throws IOException {
    try (var in = Pandoc.class.getResourceAsStream("/statement/" + name)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
  }
}

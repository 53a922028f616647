package dev.simpan.core.problem.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.FaultLog;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.Statement;
import dev.simpan.core.problem.Statement.Format;
import dev.simpan.core.sandbox.BoxLimits;
import dev.simpan.core.sandbox.BoxRequest;
import dev.simpan.core.sandbox.BoxSpec;
import dev.simpan.core.sandbox.Mount;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.Tongue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Converts LaTeX statements and PDF pictures, in boxes, into the package's derived folder. */
public final class StatementConverter {
  private static final String FOLDER = "/statement";
  private static final Path FONT_SETTINGS = Path.of("/etc/fonts");
  private static final Duration TIME = Duration.ofSeconds(20);
  private static final int MEMORY_MIB = 1024;
  private static final int MAX_PICTURE_BYTES = 16 << 20;
  private static final int MAX_PICTURES = 50;
  private static final int ERROR_BYTES = 500;
  private static final int COMMAND_NOT_FOUND = 127;
  private static final String MARKDOWN = "commonmark+pipe_tables+footnotes+tex_math_dollars";

  private final Sandbox sandbox;

  public StatementConverter(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  /** A statement that cannot be converted is still shown somehow, so its faults are warnings. */
  public void convert(ProblemPackage definition, FaultLog log)
      throws IOException, InterruptedException {
    if (definition.statements().isEmpty()) {
      log.warn(PackageLayout.STATEMENT, Message.of("package.no-statement"));
    }
    for (var statement : definition.statements().values()) {
      String file = definition.nameOf(statement.file());
      if (statement.format() != Format.PDF && Files.size(statement.file()) > SmallFile.MAX_BYTES) {
        log.error(file, Message.of("package.file-too-large", SmallFile.MAX_BYTES >> 20));
        continue;
      }
      try {
        if (statement.format() == Format.LATEX) {
          convertLatex(definition, statement);
        }
      } catch (ProblemException e) {
        boolean hasPdf = Statements.pdfOf(statement).isPresent();
        log.warn(file, e.reason());
        log.warn(file, Message.of(hasPdf ? "package.shown-as-pdf" : "package.shown-as-source"));
      }
      convertPictures(definition, statement, log);
    }
  }

  private void convertLatex(ProblemPackage definition, Statement statement)
      throws ProblemException, IOException, InterruptedException {
    try (var work = sandbox.newFolder()) {
      // In 2025-09 the title's argument is optional; without it, the macro would eat a word.
      String body =
          SmallFile.read(statement.file()).orElse("").replaceAll("\\\\problemname(?!\\s*\\{)", "");
      Path latex = Files.writeString(work.path().resolve("latex"), preamble(statement) + body);
      pandoc(statement, latex, "html", Statements.derived(definition, statement, "html"));
      pandoc(statement, latex, MARKDOWN, Statements.derived(definition, statement, "md"));
    }
  }

  /** On one line, so that pandoc's line numbers are the statement's own. */
  private static String preamble(Statement statement) throws IOException {
    var tongue = Tongue.of(Locale.forLanguageTag(statement.language()));
    try (var in = StatementConverter.class.getResourceAsStream("/statement/preamble.tex")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8)
          .replaceAll("(?m)^%.*|\\n", "")
          .replace("@input@", tongue.say("package.heading-input"))
          .replace("@output@", tongue.say("package.heading-output"));
    }
  }

  private void pandoc(Statement statement, Path latex, String format, Path target)
      throws ProblemException, IOException, InterruptedException {
    var command =
        List.of(
            "pandoc",
            "--from=latex",
            "--to=" + format,
            "--katex",
            "--no-highlight",
            "--wrap=none",
            "--shift-heading-level-by=1");
    var box = box(command).withMount(new Mount(folderOf(statement), FOLDER)).withDirectory(FOLDER);
    run(command.get(0), box, latex, target, SmallFile.MAX_BYTES);
  }

  private void convertPictures(ProblemPackage definition, Statement statement, FaultLog log)
      throws IOException, InterruptedException {
    int converted = 0;
    for (String name : picturesOf(definition, statement)) {
      var pdf = pdfNamed(folderOf(statement), name);
      try {
        if (Statements.file(definition, name).isEmpty()
            && pdf.isPresent()
            && converted++ < MAX_PICTURES) {
          Path png = Path.of(folderOf(statement).relativize(pdf.get()) + ".png");
          drawFirstPage(pdf.get(), Statements.derivedFolder(definition).resolve(png));
        }
      } catch (ProblemException e) {
        log.warn(definition.nameOf(pdf.orElseThrow()), e.reason());
      }
      if (Statements.file(definition, name).isEmpty()) {
        log.warn(definition.nameOf(statement.file()), Message.of("package.picture-missing", name));
      }
    }
  }

  private static Set<String> picturesOf(ProblemPackage definition, Statement statement) {
    var names = new LinkedHashSet<String>();
    Statements.render(
        definition,
        statement,
        name -> {
          names.add(name);
          return name;
        });
    return names;
  }

  private static Optional<Path> pdfNamed(Path folder, String name) {
    return Stream.of(name, name + ".pdf")
        .filter(candidate -> candidate.endsWith(".pdf"))
        .flatMap(candidate -> PackageLayout.inside(folder, candidate).stream())
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private void drawFirstPage(Path pdf, Path png)
      throws ProblemException, IOException, InterruptedException {
    var command = List.of("pdftoppm", "-png", "-singlefile", "-cropbox", "-scale-to", "1200", "-");
    var box = box(command);
    if (Files.isDirectory(FONT_SETTINGS)) {
      box = box.withMount(new Mount(FONT_SETTINGS, FONT_SETTINGS.toString()));
    }
    run(command.get(0), box, pdf, png, MAX_PICTURE_BYTES);
  }

  /**
   * Through env, so that a converter that is not installed is an exit code and no sandbox fault.
   */
  private static BoxSpec box(List<String> command) {
    var line = new ArrayList<>(List.of("env"));
    line.addAll(command);
    return BoxSpec.of(line).withMemoryMiB(MEMORY_MIB);
  }

  private void run(String tool, BoxSpec box, Path input, Path target, int maxBytes)
      throws ProblemException, IOException, InterruptedException {
    Files.createDirectories(target.getParent());
    var request = BoxRequest.of(box, BoxLimits.of(TIME, maxBytes));
    var result = sandbox.run(request.withInput(input).withOutput(target), Priority.BACKGROUND);
    if (!result.succeeded()) {
      Files.deleteIfExists(target);
      String words = SafeText.of(result.errors(), ERROR_BYTES).strip();
      throw result.exitCode() == COMMAND_NOT_FOUND
          ? new ProblemException("package.converter-missing", tool)
          : new ProblemException(
              "package.converter-failed", tool, words.isEmpty() ? result.ending() : words);
    }
  }

  private static Path folderOf(Statement statement) {
    return Objects.requireNonNull(statement.file().getParent());
  }
}

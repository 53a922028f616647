package dev.simpan.core.problem.statement;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.Statement;
import dev.simpan.core.problem.Statement.Format;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Converts LaTeX statements and PDF pictures, in boxes, into the package's derived folder. */
public final class StatementConverter {
  private static final Path FONT_SETTINGS = Path.of("/etc/fonts");
  private static final int MAX_PICTURE_BYTES = 16 << 20;
  private static final int MAX_PICTURES = 50;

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
      var omissions = new OmissionWarnings(file, log);
      try {
        if (statement.format() == Format.LATEX) {
          new Pandoc(sandbox).convert(definition, statement, omissions);
        }
      } catch (ProblemException e) {
        boolean hasPdf = Statements.pdfOf(statement).isPresent();
        log.warn(file, e.reason());
        log.warn(file, Message.of(hasPdf ? "package.shown-as-pdf" : "package.shown-as-source"));
      }
      try {
        convertPictures(definition, statement, omissions, log);
      } catch (StatementTooLarge e) {
        log.error(file, e.reason());
      }
    }
  }

  /**
   * For a statement that another judge keeps as HTML. Formulas between dollar signs stay formulas.
   */
  public String markdownOf(String html) throws ProblemException, IOException, InterruptedException {
    try (var work = sandbox.newFolder()) {
      Path markdown = work.path().resolve("markdown");
      var pandoc =
          new BoxedConverter(
              sandbox,
              List.of(
                  "pandoc",
                  "--from=html+tex_math_dollars+tex_math_single_backslash-native_divs-native_spans",
                  "--to=" + Pandoc.MARKDOWN,
                  "--wrap=none"));
      pandoc.run(
          pandoc.box().withVariable("LC_ALL", "C.UTF-8"),
          Files.writeString(work.path().resolve("html"), html),
          markdown,
          SmallFile.MAX_BYTES);
      return SmallFile.read(markdown).orElse("");
    }
  }

  private void convertPictures(
      ProblemPackage definition, Statement statement, OmissionWarnings omissions, FaultLog log)
      throws IOException, InterruptedException {
    int converted = 0;
    for (String name : picturesOf(definition, statement, omissions)) {
      var pdf = pdfNamed(statement.folder(), name);
      try {
        if (Statements.file(definition, name).isEmpty()
            && pdf.isPresent()
            && converted++ < MAX_PICTURES) {
          Path png = Path.of(statement.folder().relativize(pdf.get()) + ".png");
          drawFirstPage(pdf.get(), Statements.derivedFolder(definition).resolve(png));
        }
      } catch (ProblemException e) {
        log.warn(definition.nameOf(pdf.orElseThrow()), e.reason());
      }
      if (Statements.file(definition, name).isEmpty()) {
        omissions.add("package.picture-missing", name);
      }
    }
  }

  private static Set<String> picturesOf(
      ProblemPackage definition, Statement statement, OmissionWarnings omissions) {
    var names = new LinkedHashSet<String>();
    Statements.render(
        definition,
        statement,
        name -> {
          names.add(name);
          return name;
        },
        omissions);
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
    var converter = new BoxedConverter(sandbox, command);
    var mounts =
        Stream.of(FONT_SETTINGS)
            .filter(Files::isDirectory)
            .map(fonts -> new Mount(fonts, fonts.toString()));
    converter.run(converter.box().withMounts(mounts.toList()), pdf, png, MAX_PICTURE_BYTES);
  }
}

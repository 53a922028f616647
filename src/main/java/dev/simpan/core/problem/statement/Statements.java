package dev.simpan.core.problem.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.Statement;
import dev.simpan.core.problem.Statement.Format;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.statement.RenderedStatement.Html;
import dev.simpan.core.problem.statement.RenderedStatement.Pdf;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Shows statements. It needs no box, because LaTeX was converted when the package was loaded.
 *
 * <p>A {@code filesUrl} ends in a slash. Below it, the caller serves what {@link #file} finds.
 */
public final class Statements {
  private static final Map<String, String> PICTURE_TYPES =
      Map.of(
          "png", "image/png",
          "jpg", "image/jpeg",
          "jpeg", "image/jpeg",
          "gif", "image/gif",
          "webp", "image/webp",
          "svg", "image/svg+xml");

  /** LaTeX lets a picture's name go without its extension, and a PDF is shown as a PNG of it. */
  private static final List<String> OMITTED = List.of("", ".png", ".jpg", ".jpeg", ".pdf.png");

  private Statements() {}

  /** Empty if the problem has no statement in any language. */
  public static Optional<RenderedStatement> render(
      ProblemPackage definition, UiLanguage uiLanguage, String filesUrl) {
    return definition
        .statement(uiLanguage)
        .map(
            statement -> {
              try {
                return render(
                    definition,
                    statement,
                    name -> urlOf(filesUrl, name),
                    OmissionWarnings.unreported());
              } catch (StatementTooLarge e) {
                // It was stored before there were limits, or was converted to more than they allow.
                return asSource(text(statement.file()));
              }
            });
  }

  static RenderedStatement render(
      ProblemPackage definition,
      Statement statement,
      UnaryOperator<String> urls,
      OmissionWarnings omissions) {
    if (statement.format() == Format.MARKDOWN) {
      return new Html(html(text(statement.file()), urls, omissions));
    }
    Path converted = derived(definition, statement, "html");
    if (statement.format() == Format.LATEX && Files.exists(converted)) {
      return new Html(HtmlSanitiser.clean(text(converted), urls, omissions));
    }
    return pdfOf(statement)
        .<RenderedStatement>map(pdf -> new Pdf(urls.apply(PackageLayout.name(pdf))))
        .orElseGet(() -> asSource(text(statement.file())));
  }

  /**
   * A statement that is being edited.
   *
   * @param html empty if the findings hold an error, which says what limit it has passed
   */
  public record Preview(String html, Findings findings) {}

  /** Warns of each picture that is not among the package's files. */
  public static Preview preview(String markdown, String filesUrl, Predicate<String> hasFile) {
    var log = new FaultLog();
    var omissions = new OmissionWarnings("", log);
    UnaryOperator<String> urls =
        name -> {
          if (placesOfPicture(name).stream().noneMatch(hasFile)) {
            omissions.add("package.picture-missing", name);
          }
          return urlOf(filesUrl, name);
        };
    String html = "";
    try {
      html = html(markdown, urls, omissions);
    } catch (StatementTooLarge e) {
      log.error("", e.reason());
    }
    return new Preview(html, log.findings());
  }

  /**
   * A Markdown statement, with its pictures named as in its folder. Empty if it is past the limits.
   */
  public static String html(Statement markdown) {
    return preview(text(markdown.file()), "", file -> true).html();
  }

  /** Renders Markdown that is known to be within the limits. */
  public static String markdown(String text, String filesUrl) {
    return html(text, name -> urlOf(filesUrl, name), OmissionWarnings.unreported());
  }

  private static String html(
      String markdown, UnaryOperator<String> urls, OmissionWarnings omissions) {
    return HtmlSanitiser.clean(Markdown.toHtml(markdown, omissions), urls, omissions);
  }

  /** The statement as Markdown, to start an edit from, or else as its source. Empty for a PDF. */
  public static String editable(ProblemPackage definition, UiLanguage uiLanguage) {
    return definition
        .statement(uiLanguage)
        .filter(statement -> statement.format() != Format.PDF)
        .map(
            statement -> {
              Path converted = derived(definition, statement, "md");
              boolean usable = statement.format() == Format.LATEX && Files.exists(converted);
              return text(usable ? converted : statement.file());
            })
        .orElse("");
  }

  /** Finds a picture or a statement's PDF, and never any other file of the package. */
  public static Optional<StatementFile> file(ProblemPackage definition, String name) {
    return definition.statements().values().stream()
        .flatMap(statement -> pdfOf(statement).stream())
        .filter(pdf -> PackageLayout.name(pdf).equals(name))
        .map(pdf -> new StatementFile(pdf, "application/pdf"))
        .findFirst()
        .or(() -> picture(definition, name));
  }

  private static Optional<StatementFile> picture(ProblemPackage definition, String name) {
    return placesOfPicture(name).stream()
        .flatMap(place -> PackageLayout.inside(definition.folder(), place).stream())
        .filter(Files::isRegularFile)
        .map(path -> new StatementFile(path, pictureType(path.toString()).orElseThrow()))
        .findFirst();
  }

  /** The paths in a package at which a statement's picture may lie, the preferred first. */
  public static List<String> placesOfPicture(String name) {
    return Stream.concat(
            PackageLayout.STATEMENT_FOLDERS.stream(),
            Stream.of(PackageLayout.DERIVED + "/" + PackageLayout.STATEMENT))
        .map(Path::of)
        .flatMap(folder -> OMITTED.stream().map(end -> PackageLayout.inside(folder, name + end)))
        .flatMap(Optional::stream)
        .map(Path::toString)
        .filter(place -> pictureType(place).isPresent())
        .toList();
  }

  /** The media type, if the name is that of a picture. */
  public static Optional<String> pictureType(String name) {
    String ending = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return Optional.ofNullable(PICTURE_TYPES.get(ending));
  }

  static Optional<Path> pdfOf(Statement statement) {
    String name = PackageLayout.name(statement.file()).replaceFirst("[^.]+$", "pdf");
    return Optional.of(statement.file().resolveSibling(name)).filter(Files::isRegularFile);
  }

  static Path derivedFolder(ProblemPackage definition) {
    return definition.folder().resolve(PackageLayout.DERIVED).resolve(PackageLayout.STATEMENT);
  }

  static Path derived(ProblemPackage definition, Statement statement, String extension) {
    return derivedFolder(definition).resolve("problem." + statement.language() + "." + extension);
  }

  private static String text(Path file) {
    return SafeText.of(SmallFile.read(file).orElse(""));
  }

  private static Html asSource(String text) {
    String start = SafeText.of(text, HtmlBuffer.MAX_LENGTH / "&amp;".length());
    return new Html("<pre>" + HtmlBuffer.escape(start) + "</pre>");
  }

  public static String urlOf(String filesUrl, String name) {
    return filesUrl + URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/");
  }
}

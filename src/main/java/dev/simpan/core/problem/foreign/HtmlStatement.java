package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.statement.StatementConverter;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64InputStream;
import org.apache.commons.io.FilenameUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;

/** A statement that another judge keeps as pieces of HTML, on its way to Markdown. */
final class HtmlStatement {
  private static final Pattern MARKDOWN = Pattern.compile("(?s)\\[md](.*?)(?:\\[/md]|\\z)");
  private static final Pattern CODE =
      Pattern.compile("(?s)\\[code[^\\]\\n]{0,30}](.*?)(?:\\[/code]|\\z)");
  private static final Pattern TAG =
      Pattern.compile(
          "(?i)</?(p|br|div|span|pre|img|[uo]l|table|h\\d|b|i|strong|em|font|su[bp]|code|a|center)[\\s/>]");
  private static final Pattern INLINE_PICTURE =
      Pattern.compile("data:image/(png|jpeg|jpg|gif|webp);base64,([\\w+/=\\s]++)");
  private static final String PLACEHOLDER = "SIMPANMARKDOWN%dX";

  private final ConvertedPackage target;
  private final List<Map.Entry<String, String>> sections = new ArrayList<>();
  private final Map<String, String> pictures = new HashMap<>();
  private int pictureCount;

  HtmlStatement(ConvertedPackage target) {
    this.target = target;
  }

  /** The heading is a word of {@code package.heading-}, or empty. */
  void add(String heading, String html) {
    if (!Jsoup.parse(html).text().isBlank() || html.contains("<img")) {
      sections.add(Map.entry(heading, html));
    }
  }

  /** A picture that the statement names by this address. One that is no Base64 is left out. */
  void picture(String address, ByteSource base64) throws IOException {
    String ending = address.replaceFirst("[?#].*", "");
    keep(
            base64,
            Statements.pictureType(ending).isPresent() ? FilenameUtils.getExtension(ending) : "png")
        .ifPresent(name -> pictures.put(address, name));
  }

  /** Writes the statement and the title, in the language that they seem to be in. */
  void write(String title, StatementConverter converter)
      throws ProblemException, IOException, InterruptedException {
    UiLanguage language =
        UiLanguage.isKorean(title + sections) ? UiLanguage.KOREAN : UiLanguage.ENGLISH;
    target.title(language.code(), title);
    var markdownParts = new ArrayList<String>();
    var html = new StringBuilder();
    for (var section : sections) {
      if (!section.getKey().isEmpty()) {
        html.append("<h2>")
            .append(language.say("package.heading-" + section.getKey()))
            .append("</h2>");
      }
      html.append("<div>")
          .append(plainHtml(withPictures(section.getValue()), markdownParts))
          .append("</div>");
    }
    if (!sections.isEmpty()) {
      String markdown = converter.markdownOf(html.toString());
      for (int index = 0; index < markdownParts.size(); index++) {
        markdown = markdown.replace(PLACEHOLDER.formatted(index), markdownParts.get(index));
      }
      target.write(PackageLayout.STATEMENT + "/problem." + language.code() + ".md", markdown);
    }
  }

  /** The text, with its pictures named by their new files. */
  String withPictures(String text) throws IOException {
    var result = new StringBuilder();
    Matcher inline = INLINE_PICTURE.matcher(text);
    while (inline.find()) {
      inline.appendReplacement(
          result, keep(ByteSource.of(inline.group(2)), inline.group(1)).orElse(""));
    }
    String named = inline.appendTail(result).toString();
    for (var picture : pictures.entrySet()) {
      named =
          named
              .replace(picture.getKey(), picture.getValue())
              .replace(picture.getKey().replace("&", "&amp;"), picture.getValue());
    }
    return named;
  }

  private static String plainHtml(String text, List<String> markdownParts) {
    String html =
        MARKDOWN
            .matcher(text)
            .replaceAll(
                part -> {
                  markdownParts.add(Parser.unescapeEntities(part.group(1), false).strip());
                  return "<p>" + PLACEHOLDER.formatted(markdownParts.size() - 1) + "</p>";
                });
    html =
        CODE.matcher(html)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        "<pre><code>" + Entities.escape(code.group(1).strip()) + "</code></pre>"));
    Document document =
        Jsoup.parseBodyFragment(
            TAG.matcher(html).find()
                ? html
                : html.strip().replace("<", "&lt;").replace("\n", "<br>"));
    document.outputSettings().prettyPrint(false);
    document.select("[style]").removeAttr("style");
    return document.body().html();
  }

  private Optional<String> keep(ByteSource base64, String extension) throws IOException {
    Path file = target.newFile();
    try (var bytes = new Base64InputStream(base64.open())) {
      Files.copy(bytes, file, StandardCopyOption.REPLACE_EXISTING);
    }
    if (Files.size(file) == 0) {
      return Optional.empty();
    }
    String name = "picture-" + ++pictureCount + "." + extension.toLowerCase(Locale.ROOT);
    target.put(PackageLayout.STATEMENT + "/" + name, file);
    return Optional.of(name);
  }
}

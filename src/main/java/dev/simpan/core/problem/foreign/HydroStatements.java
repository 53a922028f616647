package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Reads a Hydro problem's statements, the samples in them, and the files that they link to. */
record HydroStatements(NavigableMap<String, Path> files, ConvertedPackage target) {
  private static final String ADDITIONAL = "additional_file/";
  private static final Pattern NAME =
      Pattern.compile("problem(?:_([a-z]{2,3})(?:[_-]([A-Za-z]{2}))?)?\\.md");
  private static final Pattern FENCED =
      Pattern.compile(
          "(?ms)^ {0,3}```[ \\t]*+(input|output)(\\d{1,4})[^\\n]*+\\n(.*?)(?:^ {0,3}```[ \\t]*+$|\\z)");
  private static final Pattern TAGGED =
      Pattern.compile(
          "(?s)<pre>\\s*+<code class=\"language-(input|output)(\\d{1,4})\">(.*?)(?:</code>\\s*+</pre>|\\z)");
  private static final Pattern ONLY_A_PDF =
      Pattern.compile("\\s*+@\\[pdf]\\(file://([^)?]++)[^)]*+\\)\\s*+");
  private static final Pattern LINK =
      Pattern.compile(
          "(?<![!\\w])@?\\[([^\\[\\]\\n]{0,200})]\\(file://([^)?\\n]{1,200})[^)\\n]{0,50}\\)");
  private static final Pattern ADDRESS =
      Pattern.compile("file://([^\\s)\"'?>]++)(\\?[^\\s)\"'>]*+)?");

  /** An interactive problem's samples are no inputs, so they stay in the text. */
  void read(String title, boolean interactive) throws IOException {
    boolean sampled = interactive;
    var shown = new HashSet<String>();
    for (var file : files.entrySet()) {
      Matcher name = NAME.matcher(file.getKey());
      if (!name.matches()) {
        continue;
      }
      String text = SmallFile.read(file.getValue()).orElse("").replace("\r\n", "\n");
      String language = languageOf(name, text);
      String place = PackageLayout.STATEMENT + "/problem." + language;
      Matcher pdf = ONLY_A_PDF.matcher(text);
      if (pdf.matches() && files.containsKey(ADDITIONAL + pdf.group(1))) {
        shown.add(pdf.group(1));
        target.put(place + ".pdf", requireNonNull(files.get(ADDITIONAL + pdf.group(1))));
      } else {
        var samples = new TreeMap<Integer, Map<String, String>>();
        String rest = interactive ? text : withoutSamples(text, samples);
        for (Map<String, String> sample :
            sampled ? List.<Map<String, String>>of() : samples.values()) {
          target.typedSample(sample.getOrDefault("input", ""), sample.getOrDefault("output", ""));
        }
        sampled |= !samples.isEmpty();
        target.write(place + ".md", new HtmlStatement(target).withPictures(withPlainNames(rest)));
      }
      target.title(language, title);
    }
    if (!target.has(PackageLayout.STATEMENT)) {
      target.title("en", title);
    }
    files
        .subMap(ADDITIONAL, ADDITIONAL + Character.MAX_VALUE)
        .forEach(
            (path, file) -> {
              String name = path.substring(ADDITIONAL.length());
              if (!shown.contains(name)) {
                target.put(
                    (Statements.pictureType(name).isPresent()
                            ? PackageLayout.STATEMENT
                            : PackageLayout.ATTACHMENTS)
                        + "/"
                        + name,
                    file);
              }
            });
  }

  private static String languageOf(Matcher name, String text) {
    if (name.group(1) == null) {
      return UiLanguage.isKorean(text) ? "ko" : "en";
    }
    return name.group(2) == null ? name.group(1) : name.group(1) + "-" + name.group(2);
  }

  private static String withoutSamples(String text, Map<Integer, Map<String, String>> samples) {
    String rest = text;
    for (Pattern form : List.of(FENCED, TAGGED)) {
      rest =
          form.matcher(rest)
              .replaceAll(
                  block -> {
                    String content =
                        form.equals(TAGGED)
                            ? Parser.unescapeEntities(block.group(3), false)
                            : block.group(3);
                    samples
                        .computeIfAbsent(
                            Integer.parseInt(block.group(2)), unused -> new HashMap<>())
                        .put(block.group(1), content);
                    return "";
                  });
    }
    return rest;
  }

  /** The page lists attachments by itself, so a link to one becomes its name. */
  private static String withPlainNames(String text) {
    return ADDRESS.matcher(LINK.matcher(text).replaceAll("$1 (`$2`)")).replaceAll("$1");
  }
}

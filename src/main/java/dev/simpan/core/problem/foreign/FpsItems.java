package dev.simpan.core.problem.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.input.XmlStreamReaderException;

/**
 * Cuts an FPS file into one for each {@code item}. It looks only for those tags, so an item that is
 * no well-formed XML spoils no other.
 */
final class FpsItems {
  private static final Map<String, String> QUOTES = Map.of("<![CDATA[", "]]>", "<!--", "-->");
  private static final int WINDOW = 16;

  private final Reader in;
  private final StringBuilder seen = new StringBuilder();
  private String closing = "";

  private FpsItems(Reader in) {
    this.in = in;
  }

  /** At most that many. None where the file's encoding is unknown, which reading it will report. */
  static List<Path> split(Path file, Path folder, int most) throws IOException {
    var items = new ArrayList<Path>();
    try (Reader text = new BufferedReader(XmlElement.textOf(file))) {
      var scanner = new FpsItems(text);
      while (items.size() < most && scanner.copyUpTo("<item>", Writer.nullWriter())) {
        Path item = Files.createTempFile(folder, "", "");
        try (var out =
            new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(item), UTF_8))) {
          out.write("<fps><item>");
          scanner.copyUpTo("</item>", out);
          out.write("</fps>");
        }
        items.add(item);
      }
    } catch (UnsupportedEncodingException | XmlStreamReaderException e) {
      return List.of();
    }
    return items;
  }

  /** With the tag itself. False at the file's end. */
  private boolean copyUpTo(String tag, Writer out) throws IOException {
    for (int letter = in.read(); letter >= 0; letter = in.read()) {
      out.write(letter);
      if (seen.append((char) letter).length() > 64 * WINDOW) {
        seen.delete(0, seen.length() - WINDOW);
      }
      if (!closing.isEmpty()) {
        closing = letter == '>' && endsWith(closing) ? "" : closing;
      } else if (letter == '>' && endsWith(tag)) {
        return true;
      } else if (letter == '[' || letter == '-') {
        closing =
            QUOTES.entrySet().stream()
                .filter(quote -> endsWith(quote.getKey()))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse("");
      }
    }
    return false;
  }

  private boolean endsWith(String text) {
    return seen.length() >= text.length() && seen.indexOf(text, seen.length() - text.length()) >= 0;
  }
}

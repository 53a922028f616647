package dev.simpan.core.problem.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.compare.Mismatch.Span;
import dev.simpan.core.text.SafeText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads the text around a mismatch: one pass to find the lines, and one to read them. */
final class ExcerptReader {
  private static final int CONTEXT_LINES = 3;
  private static final int WIDTH_BYTES = 120;
  private static final int MAX_CONTINUATION_BYTES = 3;
  private static final String LINE_BREAK_SIGN = "↵";

  /** The offset is that of a letter's first byte. The last line start is that of its own line. */
  private record Place(long offset, int line, int column, List<Long> lineStarts) {}

  private final ByteCursor cursor;

  private ExcerptReader(ByteCursor cursor) {
    this.cursor = cursor;
  }

  static LineExcerpt read(ByteSource content, Span span) throws IOException {
    try (var first = new ByteCursor(content);
        var second = new ByteCursor(content)) {
      return new ExcerptReader(second).excerpt(locate(first, span.offset()), span.length());
    }
  }

  private static Place locate(ByteCursor cursor, long offset) throws IOException {
    var lineStarts = new ArrayDeque<>(List.of(0L));
    long letterStart = 0;
    int line = 1;
    int column = 1;
    while (cursor.offset() < offset && !cursor.atEnd()) {
      if (cursor.next() == '\n') {
        letterStart = cursor.offset();
        line++;
        column = 1;
        lineStarts.addLast(letterStart);
        if (lineStarts.size() > CONTEXT_LINES + 1) {
          lineStarts.removeFirst();
        }
      } else if (!cursor.insideLetter() || cursor.offset() - letterStart > MAX_CONTINUATION_BYTES) {
        letterStart = cursor.offset();
        column++;
      }
    }
    return new Place(letterStart, line, column, List.copyOf(lineStarts));
  }

  private LineExcerpt excerpt(Place place, int markedBytes) throws IOException {
    var before = new ArrayList<String>();
    cursor.skipTo(place.lineStarts().get(0));
    while (before.size() < place.lineStarts().size() - 1) {
      before.add(restOfLine());
    }
    String head = head(place.offset());
    String marked = take(Math.min(markedBytes, WIDTH_BYTES));
    boolean lineBreak = marked.equals("\n") || (marked.equals("\r") && cursor.peek() == '\n');
    String tail = marked.equals("\n") ? "" : restOfLine();
    var after = new ArrayList<String>();
    while (after.size() < CONTEXT_LINES && !cursor.atEnd()) {
      after.add(restOfLine());
    }
    String sign = lineBreak ? LINE_BREAK_SIGN : visible(marked);
    return new LineExcerpt(place.line(), place.column(), before, head, sign, tail, after);
  }

  private String head(long end) throws IOException {
    String ellipsis = "";
    if (end - cursor.offset() > WIDTH_BYTES) {
      cursor.skipTo(end - WIDTH_BYTES);
      finishLetter(new ByteArrayOutputStream());
      ellipsis = SafeText.ELLIPSIS;
    }
    var bytes = new ByteArrayOutputStream();
    while (cursor.offset() < end && !cursor.atEnd()) {
      bytes.write(cursor.next());
    }
    return ellipsis + SafeText.of(bytes.toString(UTF_8));
  }

  private String take(int length) throws IOException {
    var bytes = new ByteArrayOutputStream();
    while (bytes.size() < length && !cursor.atEnd()) {
      bytes.write(cursor.next());
    }
    if (bytes.size() > 0 && !ByteCursor.isWhitespace(bytes.toByteArray()[0])) {
      finishLetter(bytes);
    }
    return bytes.toString(UTF_8);
  }

  private void finishLetter(ByteArrayOutputStream bytes) throws IOException {
    for (int i = 0; i < MAX_CONTINUATION_BYTES && cursor.insideLetter(); i++) {
      bytes.write(cursor.next());
    }
  }

  private String restOfLine() throws IOException {
    var bytes = new ByteArrayOutputStream();
    for (int b = cursor.next(); b != ByteCursor.END && b != '\n'; b = cursor.next()) {
      boolean lineEnd = b == '\r' && cursor.peek() == '\n';
      if (!lineEnd && bytes.size() <= 2 * WIDTH_BYTES) {
        bytes.write(b);
      }
    }
    return SafeText.of(bytes.toByteArray(), WIDTH_BYTES);
  }

  private static String visible(String text) {
    return text.codePoints().mapToObj(ExcerptReader::visible).collect(Collectors.joining());
  }

  private static String visible(int letter) {
    if (letter == ' ') {
      return "␣";
    }
    if (letter == '\t') {
      return "⇥";
    }
    boolean unseen =
        Character.isISOControl(letter)
            || Character.isSpaceChar(letter)
            || Character.getType(letter) == Character.FORMAT;
    return unseen ? "<U+%04X>".formatted(letter) : Character.toString(letter);
  }
}

package dev.simpan.boxed.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.CPlusPlusTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.JavaTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.PythonTokenMaker;

/**
 * Reads a source into the words that a disguise leaves alone. Comments, layout, imports, the text
 * of strings and whatever can be added or left out without a change of meaning are dropped.
 */
final class SourceLexer {
  /** Some 2,500 lines. It bounds the memory that a class's sources take. */
  private static final int MAX_WORDS = 20_000;

  private static final String STRING = "\"";
  private static final Set<String> OPTIONAL =
      Set.of(
          "{",
          "}",
          ";",
          ":",
          "::",
          "\\",
          "std",
          "final",
          "const",
          "static",
          "inline",
          "public",
          "private",
          "protected");

  /** Keywords in some place or other, which a variable may be called too. */
  private static final Set<String> ALSO_NAMES =
      Set.of(
          "to with open opens module record requires exports uses provides transitive permits sealed var yield match case type override exec print"
              .split(" "));

  private static final Set<String> OPENS_AN_IMPORT = Set.of("import", "package", "using");

  /**
   * @param name whether the author may have chosen it
   * @param line from 1
   */
  record Word(String text, boolean name, int line) {}

  private final TokenMaker tokens;
  private final boolean python;

  /** The mode is the code editor's name for a family of languages. */
  SourceLexer(String mode) {
    python = mode.equals("python");
    tokens =
        python
            ? new PythonTokenMaker()
            : mode.equals("java") ? new JavaTokenMaker() : new CPlusPlusTokenMaker();
  }

  List<Word> read(String source) {
    var words = new ArrayList<Word>();
    int state = TokenTypes.NULL;
    int number = 0;
    for (var lines = source.lines().iterator(); lines.hasNext() && words.size() < MAX_WORDS; ) {
      char[] text = lines.next().toCharArray();
      var line = new ArrayList<Word>();
      state =
          readLine(
              tokens.getTokenList(new Segment(text, 0, text.length), state, 0), ++number, line);
      withoutImports(line).stream()
          .filter(word -> !OPTIONAL.contains(word.text()))
          .forEach(words::add);
    }
    return words.subList(0, Math.min(words.size(), MAX_WORDS));
  }

  /** Gives the state in which the next line begins. */
  private int readLine(Token first, int number, List<Word> line) {
    int state = TokenTypes.NULL;
    for (Token token = first; token != null; token = token.getNextToken()) {
      state = token.getType();
      if (isString(token)) {
        if (line.isEmpty() || !line.get(line.size() - 1).text().equals(STRING)) {
          line.add(new Word(STRING, false, number));
        }
      } else if (isWordPart(token)) {
        boolean name = isName(token);
        var text = new StringBuilder(token.getLexeme());
        // A name with Korean letters in it comes in pieces.
        while (isWordPart(token.getNextToken())) {
          token = token.getNextToken();
          text.append(token.getLexeme());
          name = true;
        }
        line.add(new Word(text.toString(), name && !Character.isDigit(text.charAt(0)), number));
      } else if (isCode(token) && !token.getLexeme().isBlank()) {
        line.add(new Word(token.getLexeme(), false, number));
      }
    }
    return state;
  }

  private static boolean isCode(Token token) {
    return token != null
        && token.isPaintable()
        && token.length() > 0
        && !token.isCommentOrWhitespace();
  }

  private static boolean isWordPart(Token token) {
    return isCode(token)
        && !isString(token)
        && token.getLexeme().chars().allMatch(Character::isJavaIdentifierPart);
  }

  /** A library's names too, since a variable is often called {@code sum} or {@code count}. */
  private boolean isName(Token token) {
    return switch (token.getType()) {
      case TokenTypes.IDENTIFIER,
          TokenTypes.FUNCTION,
          TokenTypes.VARIABLE,
          TokenTypes.ERROR_IDENTIFIER ->
          true;
      case TokenTypes.DATA_TYPE -> python || ALSO_NAMES.contains(token.getLexeme());
      default -> ALSO_NAMES.contains(token.getLexeme());
    };
  }

  private static boolean isString(Token token) {
    return switch (token.getType()) {
      case TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
          TokenTypes.LITERAL_CHAR,
          TokenTypes.LITERAL_BACKQUOTE,
          TokenTypes.ERROR_STRING_DOUBLE,
          TokenTypes.ERROR_CHAR ->
          true;
      default -> false;
    };
  }

  private List<Word> withoutImports(List<Word> line) {
    List<String> texts = line.stream().map(Word::text).toList();
    int start = 0;
    while (start < texts.size() && OPENS_AN_IMPORT.contains(texts.get(start))) {
      int end = texts.subList(start, texts.size()).indexOf(";");
      start = end < 0 ? texts.size() : start + end + 1;
    }
    boolean include =
        String.join("", texts.subList(0, Math.min(2, texts.size()))).matches("(?s)#\\s*include.*");
    // In Python a string that stands alone is a comment.
    boolean aside =
        python
            && !texts.isEmpty()
            && (texts.get(0).equals("from") || texts.equals(List.of(STRING)));
    return include || aside ? List.of() : line.subList(start, line.size());
  }
}

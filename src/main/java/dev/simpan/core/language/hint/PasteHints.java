package dev.simpan.core.language.hint;

import dev.simpan.core.language.LanguageDefinition;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.Syntax;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Explains a compile error by an accident on the way from the author's editor to the judge. */
public final class PasteHints {
  private static final Pattern CURLY_QUOTE = Pattern.compile("[‘’“”]");

  private PasteHints() {}

  public static List<Message> of(LanguageDefinition definition, String text) {
    Syntax syntax = definition.syntax();
    String code = syntax.code(text);
    return Stream.of(
            otherLanguage(definition, text), swallowedCode(syntax, text, code), curlyQuotes(code))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Message> otherLanguage(LanguageDefinition chosen, String text) {
    if (looksLike(chosen, text)) {
      return Optional.empty();
    }
    return Languages.definitions().stream()
        .filter(other -> looksLike(other, text))
        .findFirst()
        .map(other -> Message.of("compile.other-language", other.name(), chosen.name()));
  }

  private static boolean looksLike(LanguageDefinition definition, String text) {
    return definition.syntax().telltale().matcher(definition.syntax().code(text)).find();
  }

  /** With its line breaks lost, a file's first line comment holds the braces that are missing. */
  private static Optional<Message> swallowedCode(Syntax syntax, String text, String code) {
    long unclosed = count(code, '{') - count(code, '}');
    if (unclosed <= 0 && count(code, '{') > 0) {
      return Optional.empty();
    }
    Matcher literal = syntax.literals().matcher(text);
    while (literal.find()) {
      String comment = literal.group();
      if (comment.startsWith(syntax.lineComment())
          && count(comment, ';') > 0
          && count(comment, '}') > 0
          && count(comment, '}') - count(comment, '{') >= unclosed) {
        int line = SourceFile.lineAt(text, literal.start());
        return Optional.of(Message.of("compile.one-line", line, syntax.lineComment()));
      }
    }
    return Optional.empty();
  }

  private static Optional<Message> curlyQuotes(String code) {
    Matcher quote = CURLY_QUOTE.matcher(code);
    return quote.find()
        ? Optional.of(Message.of("compile.curly-quotes", SourceFile.lineAt(code, quote.start())))
        : Optional.empty();
  }

  private static long count(String text, char wanted) {
    return text.chars().filter(c -> c == wanted).count();
  }
}

package dev.simpan.boxed.ctd;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The parsers' place among a program's tokens. */
final class CtdTokens {
  /** Keeps both the parsers and the run well within the stack. */
  static final int MAX_DEPTH = 200;

  private final List<CtdToken> tokens;
  private int position;
  private int depth;

  CtdTokens(List<CtdToken> tokens) {
    this.tokens = tokens;
  }

  CtdToken peek() {
    return tokens.get(position);
  }

  /** Stays at the end of the program. */
  CtdToken next() {
    CtdToken token = peek();
    position = Math.min(position + 1, tokens.size() - 1);
    return token;
  }

  boolean take(String symbol) {
    boolean found = peek().symbol().equals(symbol);
    if (found) {
      next();
    }
    return found;
  }

  void expect(String symbol) {
    if (!take(symbol)) {
      throw peek().isNot('"' + symbol + '"');
    }
  }

  /** Whether a parenthesis opens here, and one of the symbols stands before it closes. */
  boolean enclose(Set<String> symbols) {
    int open = 0;
    for (CtdToken token : tokens.subList(position, tokens.size())) {
      if (token.symbol().equals("(")) {
        open++;
      } else if (token.symbol().equals(")")) {
        open--;
      }
      if (open <= 0 || symbols.contains(token.symbol())) {
        return open > 0;
      }
    }
    return false;
  }

  <T> T parenthesized(Supplier<T> part) {
    expect("(");
    T parsed = part.get();
    expect(")");
    return parsed;
  }

  /** One or more, with commas between them. */
  <T> List<T> separated(Supplier<T> part) {
    var parts = new ArrayList<T>();
    do {
      parts.add(part.get());
    } while (take(","));
    return parts;
  }

  <T> T nested(Supplier<T> part) {
    if (++depth > MAX_DEPTH) {
      throw peek().error("this is nested over " + MAX_DEPTH + " deep");
    }
    T parsed = part.get();
    depth--;
    return parsed;
  }
}

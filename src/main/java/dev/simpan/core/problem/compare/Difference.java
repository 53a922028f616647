package dev.simpan.core.problem.compare;

import dev.simpan.core.text.Message;

/** The first place at which an output departs from the answer. Its size is bounded. */
public record Difference(Kind kind, LineExcerpt expected, LineExcerpt actual) {
  /** What is wrong at that place. */
  public enum Kind {
    TEXT("compare.text"),
    LETTER_CASE("compare.letter-case"),
    WHITESPACE("compare.whitespace"),
    /** The output ends too early. */
    MISSING("compare.missing"),
    /** The output goes on after the answer's end. */
    EXTRA("compare.extra");

    private final String messageKey;

    Kind(String messageKey) {
      this.messageKey = messageKey;
    }
  }

  /** One sentence that gives the place and the two differing lines. */
  public Message message() {
    return Message.of(
        kind.messageKey, actual.line(), actual.column(), expected.text(), actual.text());
  }
}

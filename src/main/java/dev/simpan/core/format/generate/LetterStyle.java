package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.FieldDomain.LetterRun;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One way of filling strings from an alphabet. */
final class LetterStyle {
  private enum Weave {
    PLAIN,
    PERIODIC,
    MIRRORED,
    RUNS,
    ORDERED,
    ECHO,
    BALANCED
  }

  private static final String OPENING = "([{<";
  private static final String CLOSING = ")]}>";

  private final SplittableRandom random;
  private final LetterRun run;
  private final SkewedChoice choice;
  private final int[] brackets;
  private final Weave weave;
  private char[] previous = {};

  LetterStyle(SplittableRandom random, LetterRun run, boolean large) {
    this.random = random;
    this.run = run;
    int letters = run.letters().length();
    this.choice =
        new SkewedChoice(
            random, letters, letters > 4 ? !large || random.nextBoolean() : random.nextInt(4) == 0);
    this.brackets =
        IntStream.range(0, OPENING.length())
            .filter(i -> run.allows(OPENING.charAt(i)) && run.allows(CLOSING.charAt(i)))
            .toArray();
    if (brackets.length > 0 && letters < 20 && random.nextBoolean()) {
      this.weave = Weave.BALANCED;
    } else {
      this.weave = random.nextBoolean() ? Weave.PLAIN : Weave.values()[random.nextInt(1, 6)];
    }
  }

  /** Any letter but a space. */
  char anyLetter() {
    String letters = run.letters();
    return letters.charAt(random.nextInt(run.allows(' ') ? 1 : 0, letters.length()));
  }

  /** With {@code plain}, the style is left aside and letters are drawn evenly. */
  char[] draw(int length, boolean plain) {
    char[] text = new char[length];
    Weave used = plain ? Weave.PLAIN : weave;
    int period = random.nextInt(1, 5);
    int echoed = random.nextBoolean() ? previous.length : random.nextInt(previous.length + 1);
    for (int i = 0; i < length; i++) {
      char fresh = run.letters().charAt(plain ? choice.even() : choice.next());
      text[i] =
          switch (used) {
            case PERIODIC -> i >= period ? text[i - period] : fresh;
            case MIRRORED -> 2 * i >= length ? text[length - 1 - i] : fresh;
            case RUNS -> i > 0 && random.nextInt(3) > 0 ? text[i - 1] : fresh;
            case ECHO -> i < echoed ? previous[i] : fresh;
            default -> fresh;
          };
    }
    if (used == Weave.ORDERED) {
      Arrays.sort(text);
    } else if (used == Weave.BALANCED) {
      balance(text);
    }
    if (used != Weave.PLAIN && length > 0 && random.nextInt(4) == 0) {
      text[random.nextInt(length)] = anyLetter();
    }
    if (run.allows(' ')) {
      space(text);
    }
    previous = text;
    return text;
  }

  private void balance(char[] text) {
    var open = new StringBuilder();
    for (int i = 0; i < text.length - text.length % 2; i++) {
      if (open.length() + 1 < text.length - i && (open.isEmpty() || random.nextBoolean())) {
        int kind = brackets[random.nextInt(brackets.length)];
        text[i] = OPENING.charAt(kind);
        open.append(CLOSING.charAt(kind));
      } else {
        text[i] = open.charAt(open.length() - 1);
        open.setLength(open.length() - 1);
      }
    }
  }

  /** Makes words with one space between them, which is what statements mostly promise. */
  private void space(char[] text) {
    for (int i = 0; i < text.length; i++) {
      if (i == 0 || i == text.length - 1 || text[i - 1] == ' ') {
        text[i] = text[i] == ' ' ? anyLetter() : text[i];
      } else if (random.nextInt(5) == 0) {
        text[i] = ' ';
      }
    }
  }
}

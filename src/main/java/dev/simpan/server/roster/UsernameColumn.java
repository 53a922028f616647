package dev.simpan.server.roster;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/** Undoes what spreadsheets and learning platforms do to a column of usernames. */
final class UsernameColumn {
  /** 20,261,001 or 20261001.00 */
  private static final Pattern FORMATTED_NUMBER =
      Pattern.compile("(\\d{1,3}(?:[, ']\\d{3})++|\\d{1,3}(?:\\.\\d{3}){2,}+|\\d+)(?:[.,]00?)?");

  /** 2.02612E+11, but not 3E12, which a school may well give a pupil. */
  private static final Pattern SCIENTIFIC =
      Pattern.compile("\\d(?:[.,]\\d{1,40}[eE]\\+?|[eE]\\+)\\d{1,2}");

  /** Brightspace starts each cell so. */
  private static final String MARK = "#";

  private static final Pattern WITH_A_DIGIT_IN_ASCII = Pattern.compile("(?=.*\\d)\\p{ASCII}+");
  private static final Pattern ASCII = Pattern.compile("\\p{ASCII}+");

  private final Optional<Pattern> usualForm;

  /** The most digits that the program which saved the column kept of any number. */
  private final int digitsKept;

  UsernameColumn(SheetColumn column) {
    usualForm =
        column.mostly(WITH_A_DIGIT_IN_ASCII)
            ? Optional.of(WITH_A_DIGIT_IN_ASCII)
            : Optional.of(ASCII).filter(column::mostly);
    digitsKept =
        column.cells().stream()
            .filter(UsernameColumn::isScientific)
            .mapToInt(cell -> number(cell).precision())
            .max()
            .orElse(0);
  }

  /** True of what {@link #read} gives only if digits were lost. */
  static boolean isScientific(String text) {
    return SCIENTIFIC.matcher(text).matches();
  }

  /** What the student will type: no full-width letters, and a number's digits alone. */
  String read(String cell) {
    String typed = Normalizer.normalize(cell, Normalizer.Form.NFKC);
    if (typed.startsWith(MARK)) {
      return typed.substring(MARK.length());
    }
    if (isScientific(typed)) {
      BigDecimal number = number(typed).stripTrailingZeros();
      boolean whole = number.scale() <= 0 && number.precision() - number.scale() <= digitsKept;
      return whole ? number.toPlainString() : typed;
    }
    var formatted = FORMATTED_NUMBER.matcher(typed);
    return formatted.matches() ? formatted.group(1).replaceAll("\\D", "") : typed;
  }

  /** Whether it is unlike the others, as 2반 or Juniors among student numbers. */
  boolean standsOut(String username) {
    return usualForm.filter(form -> !form.matcher(username).matches()).isPresent();
  }

  private static BigDecimal number(String scientific) {
    return new BigDecimal(scientific.replace(',', '.'));
  }
}

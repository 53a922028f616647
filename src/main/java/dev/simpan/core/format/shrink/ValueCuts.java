package dev.simpan.core.format.shrink;

import dev.simpan.core.format.model.FieldDomain.ChoiceDomain;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.LetterRun;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.format.model.InputTape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The edits that lower numbers, and shorten and simplify strings: all of a field, then each one.
 */
final class ValueCuts {
  /** Beyond this many values, single ones wait until the input is shorter. */
  private static final int SINGLES = 120;

  private static final int LETTERS = 40;
  private static final int RANKED_VALUES = 10_000;
  private static final int FIELD_RANK = 2;
  private static final int SINGLE_RANK = 4;

  private final List<RankedEdit> edits = new ArrayList<>();

  private ValueCuts() {}

  static List<RankedEdit> of(FormatModel model, InputTape tape) {
    var cuts = new ValueCuts();
    Set<InputField> counts = model.countFields();
    Map<InputField, List<Object>> values = new LinkedHashMap<>();
    int stride = 1 + tape.size() / SINGLES;
    for (int position = 0; position < tape.size(); position++) {
      InputField field = tape.field(position);
      if (field != null) {
        List<Object> seen = values.computeIfAbsent(field, unused -> new ArrayList<>());
        if (seen.isEmpty() || position % stride == 0) {
          cuts.single(position, field, tape.entry(position));
        }
        seen.add(tape.entry(position));
      }
    }
    values.keySet().removeAll(counts);
    cuts.together(values);
    values.forEach(
        (field, seen) -> {
          if (seen.size() > 1) {
            cuts.together(Map.of(field, seen));
          }
        });
    return cuts.edits;
  }

  /** The order of letters. A full stop comes first, as it is a grid's empty cell. */
  static int rankOf(char letter) {
    return letter == '.' ? -1 : letter;
  }

  /** Changes that keep how values compare, which is often all that a mistake needs. */
  private void together(Map<InputField, List<Object>> values) {
    Set<InputField> numeric = new HashSet<>(values.keySet());
    numeric.removeIf(field -> !(field.domain() instanceof NumberDomain));
    if (!numeric.isEmpty()) {
      var sizes = new TreeSet<BigDecimal>(Set.of(BigDecimal.ZERO));
      numeric.forEach(
          field ->
              values.getOrDefault(field, List.of()).stream()
                  .limit(RANKED_VALUES)
                  .forEach(v -> sizes.add(((BigDecimal) v).abs())));
      List<BigDecimal> sorted = List.copyOf(sizes);
      mapNumbers(numeric, 0, value -> BigDecimal.ZERO);
      mapNumbers(
          numeric,
          0,
          value ->
              BigDecimal.valueOf(
                  value.signum() * Math.abs((long) Collections.binarySearch(sorted, value.abs()))));
      mapNumbers(numeric, 1, value -> value.setScale(0, RoundingMode.HALF_UP));
      mapNumbers(numeric, 1, value -> divided(value, 1000));
      mapNumbers(numeric, 1, value -> value.round(new MathContext(1, RoundingMode.DOWN)));
      mapNumbers(numeric, 2, value -> divided(value, 10));
      mapNumbers(numeric, 3, value -> divided(value, 2));
      mapNumbers(numeric, 4, value -> value.subtract(BigDecimal.valueOf(value.signum())));
    }
    Set<InputField> textual = new HashSet<>(values.keySet());
    textual.removeIf(field -> !(field.domain() instanceof LetterDomain));
    if (!textual.isEmpty()) {
      var used = new BitSet();
      textual.forEach(
          field ->
              values
                  .getOrDefault(field, List.of())
                  .forEach(v -> ((String) v).chars().forEach(used::set)));
      used.clear(' ');
      InputField any = Collections.min(textual, Comparator.comparingInt(InputField::id));
      renameLetters(textual, used, simplestLetters(any, LETTERS));
    }
  }

  private void renameLetters(Set<InputField> fields, BitSet used, String simplest) {
    var letters = new StringBuilder();
    used.stream().limit(LETTERS).forEach(letters::appendCodePoint);
    mapStrings(fields, 0, text -> translate(text, letters.toString(), simplest));
    mapStrings(fields, 1, text -> text.substring(0, (text.length() + 1) / 2).strip());
    for (char letter : letters.toString().toCharArray()) {
      mapStrings(fields, 2, text -> text.replace(letter, simplest.charAt(0)));
    }
  }

  private static String translate(String text, String from, String to) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      int index = from.indexOf(letters[i]);
      letters[i] = index >= 0 && index < to.length() ? to.charAt(index) : letters[i];
    }
    return new String(letters);
  }

  private void mapNumbers(Set<InputField> fields, int delay, UnaryOperator<BigDecimal> change) {
    UnaryOperator<Object> map = value -> change.apply((BigDecimal) value).stripTrailingZeros();
    edits.add(new RankedEdit(FIELD_RANK + delay, () -> new TapeEdit.MapValues(fields, map)));
  }

  private void mapStrings(Set<InputField> fields, int delay, UnaryOperator<String> change) {
    UnaryOperator<Object> map = value -> change.apply((String) value);
    edits.add(new RankedEdit(FIELD_RANK + delay, () -> new TapeEdit.MapValues(fields, map)));
  }

  private void single(int position, InputField field, Object value) {
    if (field.domain() instanceof ChoiceDomain choice) {
      choice.choices().stream().limit(8).forEach(word -> replace(position, 1, () -> word));
    } else if (value instanceof BigDecimal number) {
      int delay = 0;
      for (BigDecimal lower : lower(number)) {
        replace(position, delay++ / 2, lower::stripTrailingZeros);
      }
    } else {
      string(position, field, (String) value);
    }
  }

  /** From zero up to one step below, in the order in which they are worth trying. */
  private static List<BigDecimal> lower(BigDecimal number) {
    BigDecimal sign = BigDecimal.valueOf(number.signum());
    BigDecimal leading = number.round(new MathContext(1, RoundingMode.DOWN));
    BigDecimal place = sign.scaleByPowerOfTen(number.precision() - number.scale() - 1);
    var lower =
        new ArrayList<>(
            List.of(
                BigDecimal.ZERO,
                sign,
                sign.add(sign),
                number.movePointLeft(number.precision() / 2).setScale(0, RoundingMode.DOWN),
                divided(number, 10),
                place,
                number.setScale(0, RoundingMode.DOWN),
                leading,
                divided(number, 2),
                leading.subtract(place)));
    for (long part = 4; part <= 256; part *= part) {
      lower.add(number.subtract(divided(number, part)));
    }
    lower.add(number.setScale(Math.max(0, number.scale() - 1), RoundingMode.DOWN));
    lower.add(number.subtract(sign.add(sign)));
    lower.add(number.subtract(sign));
    lower.add(number.subtract(sign.multiply(number.ulp())));
    var seen = new TreeSet<BigDecimal>();
    lower.removeIf(value -> value.abs().compareTo(number.abs()) >= 0 || !seen.add(value));
    // These are as large, but shorter to write.
    lower.add(number.abs());
    return lower;
  }

  private static BigDecimal divided(BigDecimal number, long by) {
    return number.divide(BigDecimal.valueOf(by), Math.max(0, number.scale()), RoundingMode.DOWN);
  }

  private void string(int position, InputField field, String text) {
    String simplest = simplestLetters(field, 2);
    boolean shortens =
        !((LetterDomain) field.domain()).runs().stream().allMatch(run -> run.length().isExact());
    int delay = -SINGLE_RANK;
    int width = text.length();
    do {
      int step = Math.max(1, width);
      int stride = step * (1 + text.length() / step / (step == 1 ? LETTERS : 8));
      for (int start = 0; start < text.length(); start += stride) {
        int from = start;
        int to = Math.min(text.length(), from + step);
        if (shortens) {
          replace(position, delay, () -> splice(text, from, to, "").strip());
        }
        for (int i = 0; i < (step == 1 ? simplest.length() : 1); i++) {
          String letter = simplest.substring(i, i + 1);
          replace(
              position,
              delay + SINGLE_RANK + i,
              () -> splice(text, from, to, letter.repeat(to - from)));
        }
      }
      if (shortens && 2 * step < text.length()) {
        replace(position, delay, () -> text.substring(step, text.length() - step).strip());
      }
      delay++;
      width = width > 2 ? (width + 1) / 2 : width - 1;
    } while (width > 0);
  }

  private static String splice(String text, int from, int to, String middle) {
    return text.substring(0, from) + middle + text.substring(to);
  }

  private static String simplestLetters(InputField field, int most) {
    List<LetterRun> runs = ((LetterDomain) field.domain()).runs();
    LetterRun run = runs.get(runs.size() - 1);
    String first = run.letters().substring(0, Math.min(run.letters().length(), most + 2));
    String letters = (run.allows('.') ? "." : "") + first.replace(".", "").replace(" ", "");
    return letters.substring(0, Math.min(letters.length(), most));
  }

  private void replace(int position, int delay, Supplier<Object> value) {
    edits.add(
        new RankedEdit(
            SINGLE_RANK + delay, () -> new TapeEdit.ReplaceValue(position, value.get())));
  }
}

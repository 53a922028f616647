package dev.simpan.core.format.infer;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Changes to an input that need no format. They may be invalid, so a validator must judge them. */
public final class SampleChanges {
  private static final int MAX_INPUT = 1_000_000;
  private static final int MAX_CUTS = 300;
  private static final int CHARACTERS_IN_ALL = 4_000_000;
  private static final int WINDOWS = 24;
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,30})(\\.\\d{1,30})?");

  private SampleChanges() {}

  /**
   * The sample with one to three small changes. Empty if it is blank, or over a million characters.
   */
  public static Optional<String> of(String sample, long seed) {
    if (sample.isBlank() || sample.length() > MAX_INPUT) {
      return Optional.empty();
    }
    var random = new SplittableRandom(seed);
    String original = new TokenGrid(sample).text();
    for (int attempt = 0; attempt < 10; attempt++) {
      var grid = new TokenGrid(sample);
      for (int i = Math.max(1, random.nextInt(4)); i > 0 && grid.size() > 0; i--) {
        change(grid, random);
      }
      String changed = grid.text();
      if (!changed.isBlank() && !changed.equals(original)) {
        return Optional.of(changed);
      }
    }
    return Optional.empty();
  }

  /** Cuts that are shorter, or as long and earlier in the alphabet. The shortest come first. */
  public static List<String> smaller(String input) {
    if (input.length() > MAX_INPUT) {
      return List.of();
    }
    var grid = new TokenGrid(input);
    String original = grid.text();
    Comparator<String> simpler =
        Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    var found = new TreeSet<>(simpler);
    cuts(grid).stream()
        .limit(Math.min(3L * MAX_CUTS, CHARACTERS_IN_ALL / (original.length() + 1)))
        .map(cut -> cut.apply(new TokenGrid(input)).text())
        .filter(cut -> !cut.isBlank() && simpler.compare(cut, original) < 0)
        .distinct()
        .limit(MAX_CUTS)
        .forEach(found::add);
    return List.copyOf(found);
  }

  private static List<UnaryOperator<TokenGrid>> cuts(TokenGrid grid) {
    var cuts = new ArrayList<UnaryOperator<TokenGrid>>();
    int lines = grid.size();
    for (int parts : new int[] {2, 4, 16, Integer.MAX_VALUE}) {
      windows(lines - 1, parts, (from, count) -> copy -> copy.dropLines(from + 1, count), cuts);
      for (int i = 0; i < Math.min(lines, WINDOWS); i++) {
        int line = i;
        List<String> tokens = grid.line(line);
        windows(
            tokens.size(),
            parts,
            (from, count) -> copy -> copy.dropTokens(line, from, count),
            cuts);
        for (int j = 0; j < Math.min(tokens.size(), WINDOWS); j++) {
          int column = j;
          String token = tokens.get(column);
          if (!NUMBER.matcher(token).matches()) {
            windows(
                token.length(),
                parts,
                (from, count) -> copy -> copy.dropLetters(line, column, from, count),
                cuts);
          } else {
            lower(new BigDecimal(token), parts)
                .forEach(value -> cuts.add(copy -> copy.set(line, column, value.toPlainString())));
          }
        }
      }
    }
    return cuts;
  }

  private static List<BigDecimal> lower(BigDecimal value, int parts) {
    return switch (parts) {
      case 2 -> List.of(BigDecimal.ONE, BigDecimal.ZERO);
      case 4 -> List.of(value.divide(BigDecimal.TEN, RoundingMode.DOWN));
      case 16 -> List.of(value.divide(BigDecimal.valueOf(2), RoundingMode.DOWN));
      default -> List.of(value.subtract(BigDecimal.valueOf(value.signum())));
    };
  }

  private static void windows(
      int size,
      int parts,
      BiFunction<Integer, Integer, UnaryOperator<TokenGrid>> cut,
      List<UnaryOperator<TokenGrid>> into) {
    int width = Math.max(1, size / parts);
    for (int i = 0; i < Math.min(size / width, WINDOWS); i++) {
      into.add(cut.apply(size - (i + 1) * width, width));
    }
  }

  private static void change(TokenGrid grid, SplittableRandom random) {
    int line = random.nextInt(grid.size());
    List<String> tokens = grid.line(line);
    if (tokens.isEmpty()) {
      return;
    }
    int column = random.nextInt(tokens.size());
    String token = tokens.get(column);
    int otherLine = random.nextInt(grid.size());
    if (grid.line(otherLine).size() != tokens.size()) {
      otherLine = line;
    }
    int otherColumn = otherLine == line ? random.nextInt(tokens.size()) : column;
    String other = grid.line(otherLine).get(otherColumn);
    int count = random.nextBoolean() ? 1 : -1;
    switch (random.nextInt(10)) {
      case 0, 1 -> grid.dropLines(line, count);
      case 2 -> grid.dropTokens(line, column, count);
      case 3 -> grid.set(line, column, other);
      case 4 -> grid.set(line, column, other).set(otherLine, otherColumn, token);
      default -> {
        if (NUMBER.matcher(token).matches() && (token.length() < 5 || random.nextBoolean())) {
          grid.set(line, column, changed(new BigDecimal(token), random).toPlainString());
        } else if (!token.isEmpty() && random.nextInt(3) == 0) {
          grid.dropLetters(line, column, random.nextInt(token.length()), count);
        } else if (!token.isEmpty()) {
          grid.set(line, column, changed(token, token + other, random));
        }
      }
    }
  }

  private static BigDecimal changed(BigDecimal value, SplittableRandom random) {
    BigDecimal changed =
        switch (random.nextInt(10)) {
          case 0, 1 -> value.add(value.ulp());
          case 2, 3 -> value.subtract(value.ulp());
          case 4 -> value.add(value);
          case 5 -> value.divide(BigDecimal.valueOf(2), RoundingMode.DOWN);
          case 6 -> random.nextBoolean() ? value.negate() : BigDecimal.ZERO;
          case 7 -> BigDecimal.TEN.pow(random.nextInt(10));
          default -> BigDecimal.valueOf(random.nextInt(1, 10));
        };
    return changed.setScale(value.scale());
  }

  /** Swaps two letters, or overwrites one with one of {@code letters}. */
  private static String changed(String token, String letters, SplittableRandom random) {
    int[] text = token.codePoints().toArray();
    int[] pool = letters.codePoints().toArray();
    int at = random.nextInt(text.length);
    int from = random.nextInt(pool.length);
    if (from < text.length && random.nextBoolean()) {
      text[from] = text[at];
    }
    text[at] = pool[from];
    return new String(text, 0, text.length);
  }
}

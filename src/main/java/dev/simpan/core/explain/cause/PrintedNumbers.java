package dev.simpan.core.explain.cause;

import dev.simpan.core.text.SafeText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The numbers of an output beside those of the answer.
 *
 * @param pairs empty unless the two agree in everything but their numbers and their spacing
 * @param whole whether these are all, since neither text was cut
 */
record PrintedNumbers(List<Pair> pairs, boolean whole) {
  private static final PrintedNumbers UNLIKE = new PrintedNumbers(List.of(), false);
  private static final Pattern TOKEN =
      Pattern.compile("(-?\\d{1,400}+(?:\\.\\d{1,400}+)?+(?:[eE][-+]?\\d{1,3}+)?+)|\\S");
  private static final BigDecimal NEAR_SHARE = new BigDecimal("0.05");
  private static final BigDecimal NEAR_ZERO = new BigDecimal("0.001");

  /** A wrapped value below this could be chance, as a 0 is for any large power of two. */
  private static final BigDecimal TELLING = BigDecimal.valueOf(1000);

  record Pair(BigDecimal expected, BigDecimal printed) {
    BigDecimal error() {
      return expected.subtract(printed).abs();
    }

    boolean roundsRight() {
      BigDecimal slack = expected.scale() > 0 ? expected.ulp() : BigDecimal.ZERO;
      return error().add(error()).compareTo(slack) <= 0;
    }

    boolean differs() {
      return error().signum() != 0 || printed.scale() != expected.scale();
    }

    boolean isShorter() {
      return printed.scale() < expected.scale();
    }
  }

  /** Either text may have been cut, and then only what both have is compared. */
  static PrintedNumbers of(String answer, String output) {
    List<MatchResult> expected = TOKEN.matcher(answer).results().toList();
    List<MatchResult> printed = TOKEN.matcher(output).results().toList();
    boolean cut = answer.endsWith(SafeText.ELLIPSIS) || output.endsWith(SafeText.ELLIPSIS);
    if (!cut && expected.size() != printed.size()) {
      return UNLIKE;
    }
    // Before the ellipsis stands part of a number, which may be several tokens.
    int count = Math.min(expected.size(), printed.size()) - (cut ? 4 : 0);
    var pairs = new ArrayList<Pair>();
    for (int i = 0; i < count; i++) {
      MatchResult left = expected.get(i);
      MatchResult right = printed.get(i);
      if (left.group(1) != null && right.group(1) != null) {
        pairs.add(new Pair(new BigDecimal(left.group()), new BigDecimal(right.group())));
      } else if (!left.group().equals(right.group())) {
        return UNLIKE;
      }
    }
    return new PrintedNumbers(pairs, !cut);
  }

  /** Some differ, and each by a few percent or in its last digit at most. */
  boolean areNear() {
    return allThatDiffer(
        pair ->
            pair.error()
                    .compareTo(
                        pair.expected()
                            .abs()
                            .multiply(NEAR_SHARE)
                            .max(NEAR_ZERO)
                            .max(pair.printed().ulp()))
                <= 0);
  }

  boolean lackDigits() {
    return allThatDiffer(Pair::isShorter);
  }

  boolean lackOnlyZeros() {
    return whole && allThatDiffer(pair -> pair.isShorter() && pair.error().signum() == 0);
  }

  /** Each would be the answer's, if it were rounded to as many digits. */
  boolean roundToTheAnswer() {
    return whole && !pairs.isEmpty() && pairs.stream().allMatch(Pair::roundsRight);
  }

  /** Those that differ are exactly what is left of the answer's in an integer of so many bits. */
  boolean areWrappedAt(int bits) {
    return whole
        && allThatDiffer(
            pair -> {
              BigInteger exact = pair.expected().toBigInteger();
              long wrapped = bits == Long.SIZE ? exact.longValue() : exact.intValue();
              return pair.expected().scale() == 0
                  && pair.printed().compareTo(BigDecimal.valueOf(wrapped)) == 0;
            })
        && differing().anyMatch(pair -> pair.printed().abs().compareTo(TELLING) > 0);
  }

  private boolean allThatDiffer(Predicate<Pair> test) {
    return differing().findAny().isPresent() && differing().allMatch(test);
  }

  private Stream<Pair> differing() {
    return pairs.stream().filter(Pair::differs);
  }
}

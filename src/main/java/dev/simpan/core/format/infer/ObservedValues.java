package dev.simpan.core.format.infer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the tokens of one field have in common, as numbers and as strings. */
final class ObservedValues {
  static final int MAX_WORDS = 12;
  static final int MAX_PLACES = 12;

  private static final int MAX_NUMBER = 110;

  /** Fewer different primes may be chance, and more need not be tried. */
  private static final int FEWEST_PRIMES = 6;

  private static final int PRIMES_TRIED = 1000;

  final Set<String> words = new TreeSet<>();
  final BitSet firstLetters = new BitSet();
  final BitSet laterLetters = new BitSet();

  /** The letters at each place, kept while all tokens are equally long. */
  final List<BitSet> places = new ArrayList<>();

  long count;
  int shortest = Integer.MAX_VALUE;
  int longest;
  boolean numbers = true;
  int leastDigits = Integer.MAX_VALUE;
  int mostDigits;
  private boolean primes = true;
  private long leastInteger = Long.MAX_VALUE;
  private long mostInteger = Long.MIN_VALUE;
  private @Nullable BigDecimal leastOther;
  private @Nullable BigDecimal mostOther;

  void add(String token, long integer) {
    count++;
    shortest = Math.min(shortest, token.length());
    longest = Math.max(longest, token.length());
    if (words.size() <= MAX_WORDS) {
      words.add(token);
    }
    boolean placed = shortest == longest && longest <= MAX_PLACES;
    for (int i = 0; i < token.length(); i++) {
      (i == 0 ? firstLetters : laterLetters).set(token.charAt(i));
      if (placed) {
        if (places.size() == i) {
          places.add(new BitSet());
        }
        places.get(i).set(token.charAt(i));
      }
    }
    if (integer != SplitInput.NO_INTEGER) {
      leastInteger = Math.min(leastInteger, integer);
      mostInteger = Math.max(mostInteger, integer);
      leastDigits = 0;
      primes =
          primes
              && integer > 1
              && (count > PRIMES_TRIED || BigInteger.valueOf(integer).isProbablePrime(20));
    } else if (numbers) {
      addOther(token);
    }
  }

  boolean areIntegers() {
    return numbers && mostDigits == 0;
  }

  boolean arePrimes() {
    return primes && areIntegers() && leastOther == null && words.size() >= FEWEST_PRIMES;
  }

  BigDecimal least() {
    BigDecimal integer = BigDecimal.valueOf(leastInteger);
    return leastOther == null
        ? integer
        : leastInteger > mostInteger ? leastOther : leastOther.min(integer);
  }

  BigDecimal most() {
    BigDecimal integer = BigDecimal.valueOf(mostInteger);
    return mostOther == null
        ? integer
        : leastInteger > mostInteger ? mostOther : mostOther.max(integer);
  }

  BitSet letters() {
    var letters = (BitSet) firstLetters.clone();
    letters.or(laterLetters);
    return letters;
  }

  private void addOther(String token) {
    numbers = token.length() <= MAX_NUMBER && isPlainNumber(token);
    if (numbers) {
      var number = new BigDecimal(token);
      leastDigits = Math.min(leastDigits, number.scale());
      mostDigits = Math.max(mostDigits, number.scale());
      leastOther = leastOther == null ? number : leastOther.min(number);
      mostOther = mostOther == null ? number : mostOther.max(number);
      numbers = mostDigits <= 100;
    }
  }

  private static boolean isPlainNumber(String token) {
    int first = token.startsWith("-") ? 1 : 0;
    int point = token.indexOf('.');
    int whole = (point < 0 ? token.length() : point) - first;
    for (int i = first; i < token.length(); i++) {
      if (i != point && (token.charAt(i) < '0' || token.charAt(i) > '9')) {
        return false;
      }
    }
    return whole > 0
        && point != token.length() - 1
        && (token.charAt(first) != '0' || (whole == 1 && point > 0));
  }
}

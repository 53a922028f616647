package dev.simpan.core.format.infer;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the domain of a field that holds words or strings. */
final class StringDomains {
  private static final List<String> CLASSES = List.of("az", "AZ", "09", "가힣");

  private final Looseness looseness;
  private final Predicate<String> isPublic;

  StringDomains(Looseness looseness, Predicate<String> isPublic) {
    this.looseness = looseness;
    this.isPublic = isPublic;
  }

  static String quote(String word) {
    return '"' + word.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** The domain, with {@code length} naming a field that always gave the length. */
  String write(ObservedValues values, @Nullable String length) {
    BitSet letters = values.letters();
    if (length == null && isClosedSet(values) && !letters.get(' ')) {
      return values.words.stream().map(StringDomains::quote).collect(Collectors.joining("|"));
    }
    if (length != null) {
      return alphabet(letters) + "{" + length + "}";
    }
    boolean fixed = values.shortest == values.longest && (values.count >= 3 || values.longest == 1);
    if (fixed && values.longest == 1) {
      return alphabet(letters);
    }
    if (fixed && values.longest <= ObservedValues.MAX_PLACES && hasPattern(values.places)) {
      return values.places.stream().map(this::alphabet).collect(Collectors.joining());
    }
    if (!fixed && values.shortest > 0 && hasOwnFirstLetter(values)) {
      String rest = RoundBounds.counts(values.shortest, values.longest, looseness);
      String[] ends = rest.split("\\.\\.");
      String first =
          within(values.firstLetters, '1', '9') ? "[1-9]" : alphabet(values.firstLetters);
      return first
          + alphabet(values.laterLetters)
          + "{"
          + less(ends[0])
          + ".."
          + less(ends[1])
          + "}";
    }
    return alphabet(letters)
        + "{"
        + (fixed && values.longest <= 100
            ? String.valueOf(values.longest)
            : RoundBounds.counts(values.shortest, values.longest, looseness))
        + "}";
  }

  private static String less(String bound) {
    return bound.matches("\\d+") ? String.valueOf(Integer.parseInt(bound) - 1) : bound + "-1";
  }

  private boolean isClosedSet(ObservedValues values) {
    return values.words.size() <= ObservedValues.MAX_WORDS
        && values.shortest > 0
        && values.longest > 1
        && values.longest <= 30
        && values.count >= 3L * values.words.size()
        && values.words.stream().allMatch(isPublic);
  }

  /** As in "12:30" or "e4": each place has one kind of letter, but not all the same. */
  private static boolean hasPattern(List<BitSet> places) {
    List<Set<Integer>> kinds = places.stream().map(StringDomains::kinds).toList();
    return kinds.stream().anyMatch(kind -> kind.size() == 1)
        && Set.copyOf(kinds).size() > 1
        && places.stream().noneMatch(place -> place.get(' '))
        // Otherwise the places could spell a hidden word.
        && places.stream()
                .filter(
                    place ->
                        place.cardinality() == 1 && Character.isLetterOrDigit(place.nextSetBit(0)))
                .count()
            <= 1;
  }

  /** A capitalised name, a word after a sign, or a long number. */
  private static boolean hasOwnFirstLetter(ObservedValues values) {
    return !values.laterLetters.isEmpty()
        && !values.laterLetters.get(' ')
        && (Collections.disjoint(kinds(values.firstLetters), kinds(values.laterLetters))
            || (within(values.firstLetters, '1', '9')
                && within(values.laterLetters, '0', '9')
                && values.laterLetters.cardinality() > 5));
  }

  private static Set<Integer> kinds(BitSet letters) {
    return letters.stream().map(Character::getType).boxed().collect(Collectors.toSet());
  }

  private static boolean within(BitSet letters, char first, char last) {
    return letters.nextSetBit(0) >= first && letters.length() <= last + 1;
  }

  private String alphabet(BitSet seen) {
    var letters = (BitSet) seen.clone();
    var written = new StringBuilder("[");
    for (String kind : CLASSES) {
      int first = kind.charAt(0);
      int end = kind.charAt(1) + 1;
      BitSet present = letters.get(first, end);
      int count = present.cardinality();
      boolean unbroken = count == present.length() - present.nextSetBit(0);
      if (count >= 3 && unbroken && !looseness.isAtLeast(Looseness.LOOSEST)) {
        written
            .append((char) (first + present.nextSetBit(0)))
            .append('-')
            .append((char) (first + present.length() - 1));
        letters.clear(first, end);
      } else if (count >= (looseness == Looseness.STRICT ? 12 : 7)) {
        written.append(kind.charAt(0)).append('-').append(kind.charAt(1));
        letters.clear(first, end);
      }
    }
    letters.stream()
        .forEach(c -> written.append("]-\\".indexOf(c) >= 0 ? "\\" : "").append((char) c));
    return written.append(seen.nextSetBit(' ' + 1) < 0 ? "a]" : "]").toString();
  }
}

package dev.simpan.boxed.similarity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds where the two sources of a pair match, leaving out what weighs nothing. */
final class Passages {
  private static final int MAX_PASSAGES = 50;

  /** Of a run that a source repeats, only the first places are tried. */
  private static final int MAX_PLACES = 20;

  private Passages() {}

  /** So many runs from these places on are equal. */
  private record Match(int first, int second, int runs) {}

  /** Four lines for each passage: its first and last in the first source, then in the second. */
  static int[] of(Cohort.Pair pair) {
    Fingerprints first = pair.first().prints();
    Fingerprints second = pair.second().prints();
    var places = new HashMap<Long, List<Integer>>();
    for (int run = 0; run < second.size(); run++) {
      places.computeIfAbsent(second.hash(run), hash -> new ArrayList<>()).add(run);
    }
    var matches = new ArrayList<Match>();
    for (int run = 0; run < first.size(); run++) {
      int start = run;
      Optional<Match> longest =
          places.getOrDefault(first.hash(run), List.of()).stream()
              .filter(place -> pair.cohort().weight(first.hash(start)) > 0)
              .limit(MAX_PLACES)
              .map(place -> extended(pair, start, place))
              .max(Comparator.comparingInt(Match::runs));
      if (longest.isPresent()) {
        matches.add(longest.get());
        run += longest.get().runs() + Fingerprints.RUN - 2;
      }
    }
    return matches.stream()
        .sorted(Comparator.comparingInt(match -> -match.runs()))
        .limit(MAX_PASSAGES)
        .sorted(Comparator.comparingInt(Match::first))
        .flatMapToInt(
            match ->
                IntStream.of(
                    first.firstLine(match.first()),
                        first.lastLine(match.first() + match.runs() - 1),
                    second.firstLine(match.second()),
                        second.lastLine(match.second() + match.runs() - 1)))
        .toArray();
  }

  /** It goes on through a common phrase, but not through a long stretch of starter code. */
  private static Match extended(Cohort.Pair pair, int start, int place) {
    Fingerprints first = pair.first().prints();
    Fingerprints second = pair.second().prints();
    int runs = 0;
    for (int next = 0;
        start + next < first.size()
            && place + next < second.size()
            && next - runs < 2 * Fingerprints.RUN
            && first.hash(start + next) == second.hash(place + next);
        next++) {
      if (pair.cohort().weight(first.hash(start + next)) > 0) {
        runs = next + 1;
      }
    }
    return new Match(start, place, runs);
  }
}

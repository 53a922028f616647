package dev.simpan.boxed.similarity;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The sources for one problem in one family of languages, and how alike any two are.
 *
 * <p>A run of words weighs less the more sources have it, and nothing if it is starter code or most
 * of the class has it. Two sources' likeness is the cosine of their weighted runs.
 */
final class Cohort {
  /** A smaller class is weighed as if it had this many, or three who copy would be most of it. */
  private static final int LEAST_SIZE = 8;

  /** A source that has less of its own than this cannot be wholly like another. */
  private static final double LEAST_WEIGHT = 15;

  /** What most wrote in a language that few use. They may all have copied it. */
  private static final double MINORITY_WEIGHT = 0.05;

  private static final double LEAST_LIKENESS = 0.1;
  private static final long PLACE = (1L << Fingerprints.FREE_BITS) - 1;

  /** {@code earlier} marks a source from an earlier term. */
  record Work(long id, long author, boolean earlier, Fingerprints prints) {}

  /** The first is never from an earlier term. */
  record Pair(Work first, Work second, double likeness, Cohort cohort) {}

  private final List<Work> works;
  private final Set<Long> starter;
  private final int classSize;

  /** In order, each hash of each source with that source's place in its free bits. */
  private final long[] index;

  /** The class's size counts the sources in every language. */
  Cohort(List<Work> works, List<Fingerprints> starters, int classSize) {
    this.classSize = classSize;
    this.works = works.stream().sorted(Comparator.comparing(Work::earlier)).toList();
    starter =
        starters.stream().flatMap(prints -> prints.distinct().boxed()).collect(Collectors.toSet());
    index = new long[works.stream().mapToInt(work -> (int) work.prints().distinct().count()).sum()];
    int filled = 0;
    for (int place = 0; place < works.size(); place++) {
      for (long hash : this.works.get(place).prints().distinct().toArray()) {
        index[filled++] = hash | place;
      }
    }
    Arrays.sort(index);
  }

  /** Gives each pair of different authors that is at all alike. */
  void findPairs(Consumer<Pair> found) {
    double[] weights =
        works.stream()
            .mapToDouble(
                work ->
                    Math.max(
                        LEAST_WEIGHT, work.prints().distinct().mapToDouble(this::weight).sum()))
            .toArray();
    for (int place = 0; place < works.size() && !works.get(place).earlier(); place++) {
      Work work = works.get(place);
      double[] shared = sharedWithLater(place);
      for (int other = place + 1; other < works.size(); other++) {
        double likeness = Math.min(1, shared[other] / Math.sqrt(weights[place] * weights[other]));
        if (likeness >= LEAST_LIKENESS && works.get(other).author() != work.author()) {
          found.accept(new Pair(work, works.get(other), likeness, this));
        }
      }
    }
  }

  double weight(long hash) {
    int sources = position(hash | PLACE) - position(hash);
    double most = Math.max(LEAST_SIZE, works.size()) / 2.0;
    if (starter.contains(hash)) {
      return 0;
    }
    if (sources > most) {
      return sources > classSize / 2.0 ? 0 : MINORITY_WEIGHT;
    }
    return sources <= 2 ? 1 : 1 - Math.log(sources / 2.0) / Math.log(most);
  }

  private double[] sharedWithLater(int place) {
    double[] shared = new double[works.size()];
    for (long hash : works.get(place).prints().distinct().toArray()) {
      double weight = weight(hash);
      int end = weight == 0 ? 0 : position(hash | PLACE);
      for (int at = position(hash | place) + 1; at < end; at++) {
        shared[(int) (index[at] & PLACE)] += weight;
      }
    }
    return shared;
  }

  private int position(long entry) {
    int found = Arrays.binarySearch(index, entry);
    return found >= 0 ? found : -found - 1;
  }
}

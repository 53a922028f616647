package dev.simpan.core.format.infer;

import dev.simpan.core.format.infer.ObservedField.FieldLink;
import dev.simpan.core.format.model.EdgeList;
import dev.simpan.core.format.model.FingerprintSet;
import java.util.Arrays;
import java.util.List;

/** What has held of a field's values within each list, or each run of rows. */
final class ObservedGroups {
  private static final int MAX_VERTEX = 2_000_000;
  private static final int ASCII = 128;

  /** The values that followed another one of their group. */
  long evidence;

  /** How many equal values chance would have given. */
  double expectedRepeats;

  boolean integers = true;
  boolean distinct = true;
  boolean rising = true;
  boolean falling = true;
  boolean permutation = true;
  boolean parents = true;

  // Of this field and the one before it.
  boolean distinctPairs = true;
  boolean graph = true;
  boolean simple = true;
  boolean forest = true;
  boolean acyclic = true;

  int count;
  final int[] fewestLetters = new int[ASCII];
  final int[] mostLetters = new int[ASCII];

  private final int[] letters = new int[ASCII];
  private long[] keys = new long[8];
  private int size;

  void add(String token, long integer) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
    }
    integers &= integer != SplitInput.NO_INTEGER;
    keys[size++] = integer == SplitInput.NO_INTEGER ? FingerprintSet.extend(0, token) : integer;
    for (int i = 0; i < token.length(); i++) {
      letters[Math.min(token.charAt(i), ASCII - 1)]++;
    }
  }

  /** Judges the group's pairs. The other field's group must not have been closed yet. */
  void pairWith(ObservedGroups first, List<FieldLink> links) {
    var ordered = new FingerprintSet();
    var unordered = new FingerprintSet();
    var edges = new EdgeList();
    long highest = 0;
    graph &= integers && first.integers;
    for (int i = 0; i < size && (graph || distinctPairs); i++) {
      long u = first.keys[i];
      long v = keys[i];
      distinctPairs =
          distinctPairs && ordered.add(FingerprintSet.extend(FingerprintSet.extend(0, u), v));
      highest = Math.max(highest, Math.max(u, v));
      graph &= Math.min(u, v) >= 0 && highest <= MAX_VERTEX;
      if (graph) {
        simple = simple && u != v && unordered.add(FingerprintSet.ofEdge(u, v));
        edges.add(u, v);
      }
    }
    // Far more vertices than edges are not connected, and too many to allocate for each group.
    boolean few = graph && highest <= 4L * size + 100;
    int spanning = few ? edges.spanningEdges(0, (int) highest + 1).cardinality() : -1;
    forest &= spanning == size;
    acyclic = acyclic && graph && edges.isAcyclic();
    links.forEach(link -> link.spanned &= spanning >= 0 && spanning == link.other.last - 1);
  }

  void close() {
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    var seen = new FingerprintSet();
    var edges = new EdgeList();
    for (int i = 0; i < size; i++) {
      distinct = distinct && seen.add(FingerprintSet.extend(0, keys[i]));
      rising &= i == 0 || keys[i] >= keys[i - 1];
      falling &= i == 0 || keys[i] <= keys[i - 1];
      least = Math.min(least, keys[i]);
      most = Math.max(most, keys[i]);
      if (parents) {
        edges.add(i + 2L, keys[i]);
      }
    }
    parents = parents && integers && edges.connects(1, size + 1L);
    if (size > 0) {
      evidence += size - 1;
      expectedRepeats += size * (size - 1.0) / 2 / ((double) most - (double) least + 1);
      permutation &= distinct && most - least + 1 == size && (least == 0 || least == 1);
    }
    for (int letter = 0; letter < ASCII; letter++) {
      fewestLetters[letter] =
          count == 0 ? letters[letter] : Math.min(fewestLetters[letter], letters[letter]);
      mostLetters[letter] = Math.max(mostLetters[letter], letters[letter]);
      letters[letter] = 0;
    }
    count++;
    size = 0;
  }
}

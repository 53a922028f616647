package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.EdgeList;
import dev.simpan.core.format.model.FingerprintSet;
import dev.simpan.core.format.model.GroupRule.RuleKind;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds trees and graphs on vertices counted from 0. */
final class GraphShapes {
  private final SplittableRandom random;
  private final int vertices;

  GraphShapes(SplittableRandom random, int vertices) {
    this.random = random;
    this.vertices = vertices;
  }

  /** The parent of each vertex, with -1 for the root, which is {@code root}. */
  int[] parents(int root) {
    int[] names = names();
    int holder = IntStream.range(0, vertices).filter(i -> names[i] == root).findFirst().orElse(0);
    names[holder] = names[0];
    names[0] = root;
    int shape = random.nextInt(7);
    int[] parents = new int[vertices];
    parents[root] = -1;
    for (int vertex = 1; vertex < vertices; vertex++) {
      parents[names[vertex]] = names[parent(shape, vertex)];
    }
    return parents;
  }

  /**
   * The ends of that many edges, two numbers each. There are fewer if the rules allow no more.
   *
   * @param loops whether an edge may join a vertex to itself, if the rules allow that
   */
  int[] edges(int count, Set<RuleKind> rules, boolean loops) {
    boolean connected = rules.contains(RuleKind.CONNECTED) || rules.contains(RuleKind.TREE);
    boolean directed = rules.contains(RuleKind.DAG);
    boolean simple = rules.contains(RuleKind.SIMPLE) || rules.contains(RuleKind.DISTINCT);
    var edges = new EdgeList();
    var taken = new FingerprintSet();
    int split = connected || random.nextBoolean() ? 0 : random.nextInt(vertices);
    if (simple && pairs(split) + pairs(vertices - split) < count) {
      split = 0;
    }
    if (connected || random.nextBoolean()) {
      int shape = random.nextInt(7);
      for (int vertex = 1; vertex < vertices && edges.size() < count; vertex++) {
        int base = vertex < split ? 0 : split;
        if (vertex > base) {
          int parent = base + parent(shape, vertex - base);
          edges.add(parent, vertex);
          taken.add(FingerprintSet.ofEdge(parent, vertex));
        }
      }
    }
    if (simple && pairs(split) + pairs(vertices - split) <= 2L * count) {
      fillDensely(edges, taken, count, split);
    } else {
      boolean withLoops = loops && !directed && !simple && (vertices < 3 || random.nextBoolean());
      fillSparsely(edges, simple ? taken : null, count, vertices < 3 ? 0 : split, withLoops);
    }
    return disguise(edges, directed);
  }

  private int parent(int shape, int vertex) {
    return switch (shape) {
      case 0 -> vertex - 1; // A path.
      case 1 -> 0; // A star.
      case 2 -> (vertex - 1) / 2; // A binary tree.
      case 3 -> (vertex - 1) / 2 * 2; // A caterpillar.
      case 4 -> Math.max(0, vertex - random.nextInt(1, 4)); // A deep tree.
      default -> random.nextInt(vertex);
    };
  }

  private void fillDensely(EdgeList edges, FingerprintSet taken, int count, int split) {
    long free = pairs(split) + pairs(vertices - split) - edges.size();
    for (int high = 1; high < vertices; high++) {
      for (int low = high < split ? 0 : split; low < high; low++) {
        if (!taken.contains(FingerprintSet.ofEdge(low, high))
            && random.nextLong(free--) < count - edges.size()) {
          edges.add(low, high);
        }
      }
    }
  }

  private void fillSparsely(
      EdgeList edges, @Nullable FingerprintSet taken, int count, int split, boolean loops) {
    while (edges.size() < count && (loops || vertices > 1)) {
      int a = random.nextInt(vertices);
      int b = a < split ? random.nextInt(split) : random.nextInt(split, vertices);
      if ((loops || a != b) && (taken == null || taken.add(FingerprintSet.ofEdge(a, b)))) {
        edges.add(Math.min(a, b), Math.max(a, b));
      }
    }
  }

  /** Mostly renames the vertices, and shuffles and turns the edges. */
  private int[] disguise(EdgeList edges, boolean directed) {
    int[] names = names();
    int[] order = shuffled(edges.size(), random.nextInt(4) > 0);
    boolean turning = !directed && random.nextInt(4) > 0;
    boolean allTurned = random.nextInt(4) == 0;
    int[] ends = new int[2 * order.length];
    for (int i = 0; i < order.length; i++) {
      int turn = (turning ? random.nextBoolean() : allTurned) ? 1 : 0;
      ends[2 * i + turn] = names[(int) edges.from(order[i])];
      ends[2 * i + 1 - turn] = names[(int) edges.to(order[i])];
    }
    return ends;
  }

  private int[] names() {
    return shuffled(vertices, random.nextInt(3) > 0);
  }

  private int[] shuffled(int count, boolean really) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int other = really ? random.nextInt(i + 1) : i;
      order[i] = order[other];
      order[other] = i;
    }
    return order;
  }

  private static long pairs(long vertices) {
    return vertices * (vertices - 1) / 2;
  }
}

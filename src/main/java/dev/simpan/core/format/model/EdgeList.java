package dev.simpan.core.format.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A graph as its edges, with the questions that formats ask of it. */
public final class EdgeList {
  private long[] ends = new long[8];
  private int size;

  public void add(long from, long to) {
    if (2 * size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
    }
    ends[2 * size] = from;
    ends[2 * size + 1] = to;
    size++;
  }

  public int size() {
    return size;
  }

  public long from(int edge) {
    return ends[2 * edge];
  }

  public long to(int edge) {
    return ends[2 * edge + 1];
  }

  /** Whether it joins all of that many vertices, numbered from {@code first}. */
  public boolean connects(long first, long vertices) {
    if (vertices > size + 1L) {
      return false;
    }
    return vertices <= 1 || spanningEdges(first, (int) vertices).cardinality() == vertices - 1;
  }

  /** The edges that each join two parts which the earlier ones left apart. */
  public BitSet spanningEdges(long first, int vertices) {
    int[] leader = IntStream.range(0, vertices).toArray();
    var spanning = new BitSet();
    for (int edge = 0; edge < size; edge++) {
      long u = from(edge) - first;
      long v = to(edge) - first;
      if (Math.min(u, v) >= 0 && Math.max(u, v) < vertices) {
        int a = leaderOf(leader, (int) u);
        int b = leaderOf(leader, (int) v);
        leader[a] = b;
        spanning.set(edge, a != b);
      }
    }
    return spanning;
  }

  /** The vertices, counted from 0, in the order in which a search from {@code start} meets them. */
  public int[] breadthFirst(long first, int vertices, int start) {
    int[] head = new int[vertices];
    Arrays.fill(head, -1);
    int[] next = new int[2 * size];
    for (int end = 0; end < 2 * size; end++) {
      long here = ends[end] - first;
      long there = ends[end ^ 1] - first;
      if (Math.min(here, there) >= 0 && Math.max(here, there) < vertices) {
        next[end] = head[(int) here];
        head[(int) here] = end;
      }
    }
    int[] order = new int[vertices];
    var seen = new BitSet();
    seen.set(start);
    order[0] = start;
    int met = 1;
    for (int done = 0; done < met; done++) {
      for (int end = head[order[done]]; end >= 0; end = next[end]) {
        int neighbour = (int) (ends[end ^ 1] - first);
        if (!seen.get(neighbour)) {
          seen.set(neighbour);
          order[met++] = neighbour;
        }
      }
    }
    return Arrays.copyOf(order, met);
  }

  /** Whether the edges, taken as directed, make no cycle. */
  public boolean isAcyclic() {
    long[] names = Arrays.copyOf(ends, 2 * size);
    Arrays.sort(names);
    int count = 0;
    for (long name : names) {
      if (count == 0 || names[count - 1] != name) {
        names[count++] = name;
      }
    }
    int[] head = new int[count];
    Arrays.fill(head, -1);
    int[] next = new int[size];
    int[] target = new int[size];
    int[] entering = new int[count];
    for (int edge = 0; edge < size; edge++) {
      int source = Arrays.binarySearch(names, 0, count, from(edge));
      target[edge] = Arrays.binarySearch(names, 0, count, to(edge));
      entering[target[edge]]++;
      next[edge] = head[source];
      head[source] = edge;
    }
    int[] free = new int[count];
    int freed = 0;
    for (int vertex = 0; vertex < count; vertex++) {
      if (entering[vertex] == 0) {
        free[freed++] = vertex;
      }
    }
    for (int done = 0; done < freed; done++) {
      for (int edge = head[free[done]]; edge >= 0; edge = next[edge]) {
        if (--entering[target[edge]] == 0) {
          free[freed++] = target[edge];
        }
      }
    }
    return freed == count;
  }

  private static int leaderOf(int[] leader, int vertex) {
    int at = vertex;
    while (leader[at] != at) {
      leader[at] = leader[leader[at]];
      at = leader[at];
    }
    return at;
  }
}

package dev.simpan.boxed.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Ranks the sources for one problem by how alike they are.
 *
 * <p>Each source on standard input is an origin, an id, an author, the editor's mode for its
 * language, and a length with that many bytes of UTF-8. An empty origin ends them. Standard output
 * gets the number of pairs, and for each two ids, a likeness, and a count with that many {@link
 * Passages lines}. The most alike come first.
 */
public final class SimilarityHost {

  private static final int MAX_PAIRS = 200;
  private static final Comparator<Cohort.Pair> LEAST_ALIKE_FIRST =
      Comparator.comparingDouble(Cohort.Pair::likeness)
          .thenComparingLong(pair -> -pair.first().id())
          .thenComparingLong(pair -> -pair.second().id());

  private SimilarityHost() {}

  public static void main(String[] arguments) throws IOException {
    var works = new HashMap<String, List<Cohort.Work>>();
    var starters = new HashMap<String, List<Fingerprints>>();
    var in = new DataInputStream(new BufferedInputStream(System.in));
    for (String origin = in.readUTF(); !origin.isEmpty(); origin = in.readUTF()) {
      long id = in.readLong();
      long author = in.readLong();
      String mode = in.readUTF();
      var prints =
          new Fingerprints(
              new SourceLexer(mode).read(new String(in.readNBytes(in.readInt()), UTF_8)));
      if (origin.equals("STARTER")) {
        starters.computeIfAbsent(mode, family -> new ArrayList<>()).add(prints);
      } else {
        works
            .computeIfAbsent(mode, family -> new ArrayList<>())
            .add(new Cohort.Work(id, author, origin.equals("EARLIER_TERM"), prints));
      }
    }
    int classSize = works.values().stream().mapToInt(List::size).sum();
    var best = new PriorityQueue<>(LEAST_ALIKE_FIRST);
    works.forEach(
        (mode, family) ->
            new Cohort(family, starters.getOrDefault(mode, List.of()), classSize)
                .findPairs(
                    pair -> {
                      best.add(pair);
                      if (best.size() > MAX_PAIRS) {
                        best.remove();
                      }
                    }));
    write(best.stream().sorted(LEAST_ALIKE_FIRST.reversed()).toList());
  }

  private static void write(List<Cohort.Pair> pairs) throws IOException {
    var out = new DataOutputStream(new BufferedOutputStream(System.out));
    out.writeInt(pairs.size());
    for (Cohort.Pair pair : pairs) {
      out.writeLong(pair.first().id());
      out.writeLong(pair.second().id());
      out.writeDouble(pair.likeness());
      int[] lines = Passages.of(pair);
      out.writeInt(lines.length);
      for (int line : lines) {
        out.writeInt(line);
      }
    }
    out.flush();
  }
}

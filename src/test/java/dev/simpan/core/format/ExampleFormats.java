package dev.simpan.core.format;

import java.util.List;
import java.util.Random;

/** Formats in the shapes that courses and contests use, and randomly composed ones. */
public final class ExampleFormats {
  public static final List<String> ALL =
      List.of(
          "a:-1e9..1e9 b:-1e9..1e9",
          "n:1..1e18",
          "a:1..1e30 b:1..a*a",
          "n:2..1e9\nassert prime(n)",
          "n:1..1e5\na[n]:-1e9..1e9",
          "n:0..100\na[n]:0..9\nblank\n\"END\"",
          "n:1..1e5 k:1..n\na[n]:1..1e9\nassert distinct(a)",
          "n:1..1e5 q:1..1e5\na[n]:0..1e9\nassert sorted(a)\nq times: l:1..n r:l..n",
          "n:1..1000\na[n]:1..1000\nassert decreasing(a)",
          "n:1..1e5\np[n]:1..n\nassert permutation(p)",
          "n:1..30\nn times: a[n]:1..n*n\nassert permutation(a)",
          "n:2..1e5 m:0..2e5\nm times: u:1..n v:1..n w:1..1e9\nassert u != v",
          "n:2..1e5 m:1..2e5\nm times: u:1..n v:1..n\nassert simple(u, v) and connected(u, v)",
          "n:1..500 m:0..n*(n-1)/2\nm times: u:1..n-1 v:u+1..n\nassert simple(u, v)",
          "n:2..1e5 m:1..1e5\nm times: u:0..n-1 v:0..n-1\nassert dag(u, v) and distinct(u, v)",
          "n:2..100 m:1..1000\nm times: u:1..n v:1..n\nassert u != v and distinct(u, v)",
          "n:1..1e5\nn-1 times: u:1..n v:1..n\nassert tree(u, v)",
          "n:2..1e5\np[n-1]:1..n\nassert tree(p)",
          "n:1..1e5\np[n]:0..n\nassert tree(p)",
          "n:1..1e5\nfor i in 2..n: p:1..i-1",
          "n:1..100\nfor i in 1..n: a[i]:0..99",
          "t:1..1e4\nt times:\n  n:1..2e5\n  a[n]:1..1e9\nassert sum(n) <= 2e5",
          "t:1..100\nt times:\n  h:1..1000 w:1..1000\n  h times: r:[.#]{w}\nassert sum(h*w) <= 1e5",
          "t:1..10\nt times:\n  n:2..1e4\n  n-1 times: u:1..n v:1..n\n  assert tree(u, v)",
          "h:1..50 w:2..50\nh times: row:[.#SG]{w}\nassert count(row, \"S\") == 1 and count(row, \"G\") == 1",
          "h:1..1000 w:1..1000\nassert h*w <= 1e5\nh times: c[w]:0..2\nassert count(c, 2) == 1",
          "9 times: row:[1-9.]{9}",
          "s:[a-z]{1..1e6}",
          "s:[()]{2..100}\nassert len(s) % 2 == 0",
          "s:[a-z]{1..100}\nt:[a-z]{len(s)}",
          "n:1..1000\nn times: name:[A-Z][a-z]{0..9} score:0..100\nassert distinct(name)",
          "n:1..100\nn times: word:[a-c]{1..5}\nassert sorted(word)",
          "n:1..20\nn times: line:[a-z ,.]{1..80}",
          "n:1..100\nn times: x:decimal(-10..10, 2) y:decimal(0.001..1, 0..6)",
          "n:2..1000\nn times: x:0..1000 y:0..1000\nassert distinct(x, y) and x + y <= 1000",
          "n:1..100 total:n..1000\na[n]:1..1000\nassert sum(a) == total",
          "n:1..100\na[n]:1..100\nk:1..sum(a)",
          "until \"0 0\": a:0..9 b:0..9",
          "1..50 times until \"0\":\n  n:1..100\n  a[n]:1..9",
          "until end: a[1..10]:0..1e9",
          "n:1..50\nn times: k:0..5 (x:1..n op:\"+\"|\"-\")[k]",
          "k:0..3\nif k > 0: a[k]:1..9\nd:\"1\"|\"2\"|\"5\"",
          """
          n:1..1e5 q:1..1e5
          q times:
            one of:
              "set" i:1..n x:-1e9..1e9
              "sum" l:1..n r:l..n
              "swap" a:1..n b:1..n
                assert a != b
              "clear"
          """);

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private int names;

  private ExampleFormats(long seed) {
    random = new Random(seed);
  }

  /** A format that parses and has inputs. */
  public static String composed(long seed) {
    var formats = new ExampleFormats(seed);
    formats.block("", 0);
    return formats.text.toString();
  }

  private void block(String indent, int depth) {
    String n = "n" + names++;
    text.append(indent).append(n).append(":2..").append(3 + random.nextInt(200)).append('\n');
    for (int i = random.nextInt(3); i >= 0; i--) {
      String part = part(depth).replace("$n", n).replace("$d", domain(n));
      text.append(part.replace("#", String.valueOf(names++)).indent(indent.length()));
      if (part.endsWith(":")) {
        block(indent + "  ", depth + 1);
      }
    }
  }

  private String part(int depth) {
    return oneOf(
        "x#:$d y#:$d",
        "a#[$n]:$d",
        "a#[1..$n]:$d",
        "a#[$n]:-5..1e9\nassert " + oneOf("distinct", "sorted", "increasing", "reversed") + "(a#)",
        "$n times: x#:$d y#:$d",
        "$n times: g#:[.*S]{$n}\nassert count(g#, \"S\") == 1",
        "$n-1 times: u#:1..$n v#:1..$n\nassert " + oneOf("tree", "dag", "simple") + "(u#, v#)",
        "m#:1..300\nm# times: u#:1..$n v#:1..$n\nassert connected(u#, v#) and u# != v#",
        "$n times: one of:\n  \"add\" x#:$d\n  \"pop\"",
        "until \"STOP\": x#:$d",
        "if $n % 2 == 0: x#:$d",
        depth < 2 ? oneOf("$n times:", "2 times:", "1..3 times until \"0\":") : "blank");
  }

  private String domain(String n) {
    return oneOf(
        "1.." + n,
        "-1e18..1e18",
        "0..1",
        n + "..1e25",
        "[a-z]{1..8}",
        "[01]{" + n + "}",
        "\"yes\"|\"no\"",
        "decimal(-1.." + n + ", 1..3)");
  }

  private String oneOf(String... options) {
    return options[random.nextInt(options.length)];
  }
}

package dev.simpan.core.explain.cause;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts a {@code bits/stdc++.h} of only the headers that a source seems to need in the place of the
 * real one, whose reading is most of the time that a C++ compilation takes.
 */
final class LeanHeaders {
  private static final Pattern WORD = Pattern.compile("\\w{1,40}");
  private static final List<String> ALWAYS =
      List.of(
          "cassert", "cctype", "cfloat", "climits", "cmath", "cstdint", "cstdio", "cstdlib",
          "cstring", "ctime", "limits", "utility");

  /** By header, the names that call for it. */
  private static final Map<String, Pattern> OTHERS =
      new TreeMap<>(
          Map.ofEntries(
              names("iostream", "cin|cout|cerr|clog|ios|ios_base|[io]stream|string"),
              names("iomanip", "set(?:precision|w|fill)"),
              names("fstream", "[io]?fstream"),
              names("sstream", "[io]?stringstream"),
              names(
                  "algorithm",
                  "\\w*(?:sort|_bound|_element|_permutation|_heap)|reverse|fill|min|max|__gcd|begin|ranges"),
              names("numeric", "accumulate|iota|gcd|lcm|partial_sum|reduce|inner_product"),
              names("functional", "function|greater|less|hash|plus"),
              names("vector", "vector"),
              names("array", "array"),
              names("tuple", "tuple|make_tuple|tie"),
              names("map", "map|multimap"),
              names("set", "set|multiset"),
              names("unordered_map", "unordered_(?:multi)?map"),
              names("unordered_set", "unordered_(?:multi)?set"),
              names("queue", "queue|priority_queue"),
              names("deque", "deque"),
              names("stack", "stack"),
              names("list", "list"),
              names("bitset", "bitset"),
              names("complex", "complex"),
              names("optional", "optional"),
              names("memory", "unique_ptr|shared_ptr|make_unique|make_shared"),
              names("random", "mt19937\\w*|random_device|\\w*_distribution"),
              names("chrono", "chrono")));

  private LeanHeaders() {}

  /** Empty if the source does not use that header. It may not compile, where a name was missed. */
  static Optional<Variant> of(Variant variant) {
    if (!variant.text().contains("bits/stdc++.h")) {
      return Optional.empty();
    }
    Set<String> words =
        WORD.matcher(variant.text()).results().map(MatchResult::group).collect(Collectors.toSet());
    Stream<String> needed =
        OTHERS.entrySet().stream()
            .filter(entry -> words.stream().anyMatch(entry.getValue().asMatchPredicate()))
            .map(Map.Entry::getKey);
    String header =
        Stream.concat(ALWAYS.stream(), needed)
            .map(name -> "#include <" + name + ">\n")
            .collect(Collectors.joining());
    return Optional.of(
        variant.withFile("lean/bits/stdc++.h", header).withOptions("-I/support/lean"));
  }

  private static Map.Entry<String, Pattern> names(String header, String names) {
    return Map.entry(header, Pattern.compile(names));
  }
}

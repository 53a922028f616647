package dev.simpan.core.language.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a program that may walk a hash table in the order of identity hashes, as with a {@code
 * HashSet} of enums. A new JVM draws much the same hashes each time and a shared one does not, so a
 * lucky order could pass a test there. It goes by declared types, and so can miss one.
 */
final class IdentityOrder {
  private static final Pattern KEY =
      Pattern.compile("Ljava/util/(?:Hash)?(?:Set|Map|table)<(\\[|(?:Ljava/[^;<]+<)*L[^;<]+)");
  private static final Pattern CLASS = Pattern.compile("L([^;<]+)");
  private static final Pattern HASHES =
      Pattern.compile(
          "^java/util/Hash(Set|Map|table)\\.<init>|Collectors\\.(toSet|toMap|groupingBy):");
  private static final Pattern WALKS =
      Pattern.compile(
          "^java/util/(Hash)?(Set|Map|table)\\.(iterator|stream|forEach|keySet|values|entrySet|toArray|toString):"
              + "|\\.(<init>|addAll|max|min):\\(Ljava/util/(Collection|Map);");

  private final Set<String> keys = new HashSet<>();
  private final Map<String, List<String>> fields = new HashMap<>();
  private final Set<String> withHashCode = new HashSet<>();

  void declareField(String className, String type) {
    fields.computeIfAbsent(className, unused -> new ArrayList<>()).add(type);
  }

  void declareHashCode(String className) {
    withHashCode.add(className);
  }

  /** Takes a generic signature, of anything. */
  void note(@Nullable String signature) {
    if (signature != null) {
      KEY.matcher(signature).results().forEach(key -> keys.add(key.group(1)));
    }
  }

  /** Takes the program's own classes, and the signatures of all that it uses. */
  boolean mayMatter(Set<String> own, List<String> used) {
    return used.stream().anyMatch(HASHES.asPredicate())
        && used.stream().anyMatch(WALKS.asPredicate())
        && aKeyHashesByIdentity(own);
  }

  /** An array does, and a class with no {@code hashCode}. One that has it may pass on a field's. */
  private boolean aKeyHashesByIdentity(Set<String> own) {
    var pending = new ArrayDeque<>(keys);
    var seen = new HashSet<String>();
    while (!pending.isEmpty()) {
      String type = pending.pop();
      if (type.startsWith("[")) {
        return true;
      }
      for (var found = CLASS.matcher(type); found.find(); ) {
        String name = found.group(1);
        if (own.contains(name) && seen.add(name)) {
          if (!withHashCode.contains(name)) {
            return true;
          }
          pending.addAll(fields.getOrDefault(name, List.of()));
        }
      }
    }
    return false;
  }
}

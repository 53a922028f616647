package dev.simpan.core.language.jvm;

import java.util.List;
import java.util.function.Predicate;

/**
 * A compiled class that has a {@code main} method.
 *
 * @param name its binary name, such as {@code week3.Outer$Main}
 */
record MainClass(String name, boolean publicTopLevel, boolean inherited) {
  private static final List<Predicate<MainClass>> PREFERENCES =
      List.of(
          MainClass::publicTopLevel,
          main -> main.nameInPackage().equals("Main"),
          main -> main.nameInPackage().equals("Solution"),
          main -> main.name().endsWith("$Main"),
          main -> main.name().endsWith("$Solution"),
          main -> !main.inherited());

  /** Those that the author most likely meant. More than one is left if nothing decides. */
  static List<MainClass> likeliest(List<MainClass> candidates) {
    List<MainClass> left = candidates;
    for (Predicate<MainClass> preference : PREFERENCES) {
      List<MainClass> preferred = left.stream().filter(preference).toList();
      left = preferred.isEmpty() ? left : preferred;
    }
    return left;
  }

  /** As the author would write it. */
  String sourceName() {
    return nameInPackage().replace('$', '.');
  }

  private String nameInPackage() {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}

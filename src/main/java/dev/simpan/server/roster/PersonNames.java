package dev.simpan.server.roster;

import dev.simpan.server.account.AccountNames;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** People's names as rosters write them. */
final class PersonNames {
  static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{M} .,'’-]+");

  /** As in {@code Elm, Nora}, but not {@code Nora Elm, Jr.} */
  private static final Pattern FAMILY_FIRST =
      Pattern.compile("([^,]+), ?(?!(?:[JS]r|I+|IV)\\.?$)([^, ][^,]*)");

  private static final Pattern HANGUL = Pattern.compile("[\\p{IsHangul} ]+");

  private PersonNames() {}

  /** In the order in which it is spoken. Without a family name, the other cell has it all. */
  static String full(String name, String family) {
    var listed = FAMILY_FIRST.matcher(name);
    return family.isEmpty() && listed.matches()
        ? joined(listed.group(2), listed.group(1).strip())
        : joined(name, family);
  }

  /** For a roster with nothing but names: José O'Ash becomes {@code jose.oash}. */
  static String asUsername(String name) {
    if (AccountNames.isUsername(name) || !WORDS.matcher(name).matches()) {
      return name;
    }
    if (HANGUL.matcher(name).matches()) {
      return name.replace(" ", "");
    }
    String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("[\\p{M}'’]", "");
    String dotted = plain.replaceAll("[., ]+", " ").strip().replace(' ', '.');
    return Normalizer.normalize(dotted, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  private static String joined(String given, String family) {
    return HANGUL.matcher(family + given).matches()
        ? family + given
        : (given + " " + family).strip();
  }
}

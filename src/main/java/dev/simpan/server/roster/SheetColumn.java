package dev.simpan.server.roster;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The cells of a sheet's column that are not empty, and what they look like. */
public record SheetColumn(List<String> cells, int height) {
  private static final Pattern LATIN_USERNAME = Pattern.compile("#?[\\w.@+'-]{2,}");
  private static final Pattern CAPITALISED = Pattern.compile("(\\p{Lu}\\p{Ll}*+['’-]?)++");
  private static final Pattern PHONE_OR_DATE =
      Pattern.compile("\\d{2,4}[-.]\\d{1,4}[-.](\\d{1,2}|\\d{4})\\.?");
  private static final Pattern SMALL_NUMBER = Pattern.compile("\\d{1,3}(\\.0)? ?(번|반|학년)?");
  private static final Pattern SCHOOL_YEAR = Pattern.compile("(1[0-2]|0?[1-9])(\\.0)?\\D{0,3}");

  public boolean isEmpty() {
    return cells.isEmpty();
  }

  boolean isMostlyFilled() {
    return 2 * cells.size() > height;
  }

  boolean mostly(Pattern pattern) {
    return 2 * cells.stream().filter(pattern.asMatchPredicate()).count() > cells.size();
  }

  boolean hasRepeats() {
    return Set.copyOf(cells).size() < cells.size();
  }

  boolean holdsUsernames() {
    return isMostlyFilled()
        && mostly(LATIN_USERNAME)
        && !holdsCapitalisedWords()
        && !holdsSmallNumbers()
        && !mostly(PHONE_OR_DATE)
        && 2 * Set.copyOf(cells).size() > cells.size();
  }

  boolean holdsNames() {
    return mostly(PersonNames.WORDS);
  }

  /** Such as Nora or O'Ash, which could be usernames but are likelier to be names. */
  boolean holdsCapitalisedWords() {
    return mostly(CAPITALISED) && cells.stream().anyMatch(SheetColumn::hasLowerCase);
  }

  boolean holdsSmallNumbers() {
    return mostly(SMALL_NUMBER);
  }

  boolean holdsSchoolYears() {
    return mostly(SCHOOL_YEAR);
  }

  /** Whether it counts from 1, which is too short for a username. */
  boolean counts() {
    return holdsSmallNumbers() && cells.contains("1");
  }

  private static boolean hasLowerCase(String cell) {
    return cell.chars().anyMatch(Character::isLowerCase);
  }
}

package dev.simpan.server.roster;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A school's class, from the cells for its grade and its name. Either may be empty. */
record Homeroom(String grade, String name) {
  /** A number without the zeros that a spreadsheet puts around it, or a word without its unit. */
  private static final Pattern PART =
      Pattern.compile("0*(\\d+)(?:\\.0\\b)?(?:st|nd|rd|th)?|(\\p{L}+)");

  private static final Pattern UNIT = Pattern.compile("(?i)학년|[반번](?!\\p{L})|grade|class");
  private static final Pattern TWO_DIGITS = Pattern.compile("\\d{1,2}");

  /** Class 3 of grade 2 is {@code 2-3}, since every grade has a class 3. */
  String section() {
    List<String> parts = parts(grade + " " + name);
    return parts.size() > 1 ? String.join("-", parts) : name;
  }

  /**
   * As Korean schools number their pupils: number 5 of that class is {@code 20305}. Empty without a
   * class or a number.
   */
  String username(String number) {
    if (parts(name).isEmpty() || parts(number).isEmpty()) {
      return "";
    }
    List<String> parts = parts(grade + " " + name + " " + number);
    boolean digits = parts.stream().allMatch(TWO_DIGITS.asMatchPredicate());
    Stream<String> padded = parts.stream().skip(1).map(part -> part.replaceFirst("^\\d$", "0$0"));
    return String.join(digits ? "" : "-", Stream.concat(Stream.of(parts.get(0)), padded).toList());
  }

  private static List<String> parts(String text) {
    String bare = UNIT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll(" ");
    return PART.matcher(bare)
        .results()
        .map(part -> part.group(1) == null ? part.group(2) : part.group(1))
        .toList();
  }
}

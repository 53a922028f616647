package dev.simpan.core.problem.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a table's rows whole. The parser splits a row at every bar, even in a formula, and drops
 * the cells that it has no column for.
 */
final class TableRows {
  /** A short row is filled up with empty cells, so a few KiB can ask for millions. */
  private static final int MAX_CELLS = 50_000;

  private static final Pattern RULE = Pattern.compile("(?=[^|]*+\\|)(?=[^-]*+-)[\\s>|:-]++");
  private static final Pattern OTHER_BLOCK = Pattern.compile(" {0,3}(#{1,6} |```|~~~)");
  private static final Pattern INDENT = Pattern.compile("[\\s>]*+\\|?");
  private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
  private static final Pattern FORMULA_OR_CODE =
      Pattern.compile(
          "\\$\\$[^$]++\\$\\$|\\$(?!\\d++ *\\|)[^$]++\\$|`[^`]++`|\\\\\\([^\\n]{1,200}?\\\\\\)");

  private TableRows() {}

  static String mask(String source) {
    String[] lines = source.split("\n", -1);
    requireFewCells(lines);
    int columns = 0;
    for (int i = 0; i < lines.length; i++) {
      if (isBlank(lines[i]) || OTHER_BLOCK.matcher(lines[i]).lookingAt()) {
        columns = 0;
      } else if (columns > 0) {
        lines[i] = withSurplusInLastCell(withWholeFormulas(lines[i], columns), columns);
      } else if (i > 0 && lines[i - 1].contains("|") && RULE.matcher(lines[i]).matches()) {
        int ruled = borders(lines[i]).size() + 1;
        lines[i - 1] = asHeading(lines[i - 1], ruled);
        int headed = borders(lines[i - 1]).size() + 1;
        columns = headed <= ruled ? headed : 0;
      }
    }
    return String.join("\n", lines);
  }

  /** Takes every line from a rule to the next blank one for a row, so it never counts too few. */
  private static void requireFewCells(String[] lines) {
    int widest = 0;
    int cells = 0;
    for (String line : lines) {
      int ruled = RULE.matcher(line).matches() ? borders(line).size() + 1 : 0;
      widest = isBlank(line) ? 0 : Math.max(widest, ruled);
      cells += widest;
      if (cells > MAX_CELLS) {
        throw new StatementTooLarge("package.too-many-cells", MAX_CELLS);
      }
    }
  }

  private static boolean isBlank(String line) {
    return line.chars().allMatch(letter -> letter == ' ' || letter == '\t');
  }

  /** A lone bar would head a table with no column at all. */
  private static String asHeading(String row, int columns) {
    return row.strip().equals("|")
        ? row.replace('|', MarkdownMasks.BAR)
        : withWholeFormulas(row, columns);
  }

  /** A row that fits stays as it is, because its dollar signs may be cells of a grid. */
  private static String withWholeFormulas(String row, int columns) {
    if (borders(row).size() < columns) {
      return row;
    }
    String mask = String.valueOf(MarkdownMasks.BAR);
    return FORMULA_OR_CODE
        .matcher(row)
        .replaceAll(found -> Matcher.quoteReplacement(BAR.matcher(found.group()).replaceAll(mask)));
  }

  private static String withSurplusInLastCell(String row, int columns) {
    var masked = new StringBuilder(row);
    borders(row).stream().skip(columns - 1).forEach(at -> masked.setCharAt(at, MarkdownMasks.BAR));
    return masked.toString();
  }

  /** Where the bars between cells are. Those at the row's ends do not count. */
  private static List<Integer> borders(String row) {
    var indent = INDENT.matcher(row);
    int start = indent.lookingAt() ? indent.end() : 0;
    String trimmed = row.stripTrailing();
    int end = Math.max(start, trimmed.length() - (trimmed.endsWith("|") ? 1 : 0));
    var borders = new ArrayList<Integer>();
    for (var bar = BAR.matcher(row).region(start, end); bar.find(); ) {
      borders.add(bar.start());
    }
    return borders;
  }
}

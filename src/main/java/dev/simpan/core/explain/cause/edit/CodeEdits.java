package dev.simpan.core.explain.cause.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes to a source, each given by its place in the unchanged text. */
public final class CodeEdits {
  private record Patch(int start, int end, String text) {}

  private final SourceCode code;
  private final List<Patch> patches = new ArrayList<>();

  public CodeEdits(SourceCode code) {
    this.code = code;
  }

  /** Insertions at one place keep their order. Of two replacements that overlap, the first wins. */
  public CodeEdits replace(int start, int end, String text) {
    patches.add(new Patch(start, end, text));
    return this;
  }

  public CodeEdits wrap(int start, int end, String before, String after) {
    return replace(start, start, before).replace(end, end, after);
  }

  /** Outside comments and literals. The replacement may name groups. */
  public CodeEdits inCode(String regex, String replacement) {
    return replaceAll(Pattern.compile(regex).matcher(code.bare()), replacement);
  }

  /** In those strings whose start passes the test. */
  public CodeEdits inStrings(IntPredicate where, String regex, String replacement) {
    Matcher match = Pattern.compile(regex).matcher(code.text());
    for (MatchResult string : code.strings()) {
      if (where.test(string.start())) {
        replaceAll(match.region(string.start(), string.end()), replacement);
      }
    }
    return this;
  }

  public CodeEdits append(String lines) {
    return replace(code.text().length(), code.text().length(), "\n\n" + lines + "\n");
  }

  public boolean isEmpty() {
    return patches.isEmpty();
  }

  public String text() {
    var text = new StringBuilder();
    int done = 0;
    for (Patch patch : inOrder()) {
      text.append(code.text(), done, patch.start()).append(patch.text());
      done = patch.end();
    }
    return text.append(code.text(), done, code.text().length()).toString();
  }

  /** Where a character of the changed text stood before, or -1 if it is new. */
  public int before(int offset) {
    int growth = 0;
    for (Patch patch : inOrder()) {
      if (offset < patch.start() + growth) {
        break;
      }
      if (offset < patch.start() + growth + patch.text().length()) {
        return -1;
      }
      growth += patch.text().length() - (patch.end() - patch.start());
    }
    return offset - growth;
  }

  private CodeEdits replaceAll(Matcher match, String replacement) {
    while (match.find()) {
      String text = replacement;
      for (int group = 0; group <= match.groupCount(); group++) {
        text = text.replace("$" + group, Objects.toString(match.group(group), ""));
      }
      replace(match.start(), match.end(), text);
    }
    return this;
  }

  private List<Patch> inOrder() {
    var kept = new ArrayList<Patch>();
    var order = Comparator.comparingInt(Patch::start).thenComparing(p -> p.end() > p.start());
    for (Patch patch : patches.stream().sorted(order).toList()) {
      if (kept.isEmpty() || patch.start() >= kept.get(kept.size() - 1).end()) {
        kept.add(patch);
      }
    }
    return kept;
  }
}

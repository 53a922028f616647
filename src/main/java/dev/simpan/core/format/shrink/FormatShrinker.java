package dev.simpan.core.format.shrink;

import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.InputTape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Tries the edits of one input, the boldest first, and keeps those that are valid and simpler. */
public final class FormatShrinker {
  private static final int MAX_RESULTS = 300;
  private static final int MAX_TRIES = 2000;

  /** The characters written in all, or a little more while there are few results. */
  private static final int MAX_WORK = 12_000_000;

  private static final int FEW_RESULTS = 4;

  /** Shorter first, then by letters. Below any input there are only so many others. */
  private static final Comparator<String> SIMPLER =
      Comparator.comparingInt(String::length).thenComparing(FormatShrinker::compareLetters);

  private final FormatModel model;
  private final InputTape tape;
  private final Predicate<String> isValid;

  public FormatShrinker(FormatModel model, InputTape tape, Predicate<String> isValid) {
    this.model = model;
    this.tape = tape;
    this.isValid = isValid;
  }

  public List<String> smaller() {
    String original = TapeReplay.write(model, tape, null);
    if (original == null) {
      return List.of();
    }
    var edits = new ArrayList<>(StructureCuts.of(model, tape));
    edits.addAll(ValueCuts.of(model, tape));
    edits.sort(Comparator.comparingInt(RankedEdit::rank));
    var found = new TreeSet<>(SIMPLER);
    long work = 0;
    for (int i = 0; i < Math.min(edits.size(), MAX_TRIES) && found.size() < MAX_RESULTS; i++) {
      if (work > MAX_WORK + (found.size() < FEW_RESULTS ? 3L * original.length() : 0)) {
        break;
      }
      String cut = TapeReplay.write(model, tape, edits.get(i).edit().get());
      work += tape.size() / 4 + (cut == null ? original.length() : cut.length());
      if (cut != null
          && SIMPLER.compare(cut, original) < 0
          && !found.contains(cut)
          && isValid.test(cut)) {
        found.add(cut);
      }
    }
    return List.copyOf(found);
  }

  private static int compareLetters(String a, String b) {
    for (int i = 0; i < a.length(); i++) {
      if (a.charAt(i) != b.charAt(i)) {
        return Integer.compare(ValueCuts.rankOf(a.charAt(i)), ValueCuts.rankOf(b.charAt(i)));
      }
    }
    return 0;
  }
}

package dev.simpan.core.problem.io;

import dev.simpan.core.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A dialogue as people read it.
 *
 * @param cut whether its end is left out
 */
public record Interaction(List<Turn> turns, boolean cut) {
  public static final int MAX_BYTES = 16 * 1024;
  private static final int MAX_TURNS = 200;

  /** The lines that one side said before the other answered. */
  public record Turn(boolean fromJudge, String text) {}

  /** From lines that begin with {@code <} for the judge and {@code >} for the program. */
  public static Interaction of(String text) {
    var turns = new ArrayList<Turn>();
    String start = SafeText.of(text, MAX_BYTES);
    for (String line :
        start.lines().filter(each -> each.startsWith("<") || each.startsWith(">")).toList()) {
      var turn = new Turn(line.startsWith("<"), line.substring(1));
      int last = turns.size() - 1;
      if (last >= 0 && turns.get(last).fromJudge() == turn.fromJudge()) {
        turns.set(last, new Turn(turn.fromJudge(), turns.get(last).text() + "\n" + turn.text()));
      } else if (turns.size() == MAX_TURNS) {
        return new Interaction(turns, true);
      } else {
        turns.add(turn);
      }
    }
    return new Interaction(turns, start.endsWith(SafeText.ELLIPSIS));
  }

  /** All that the judge said, as an input. */
  public String judgesLines() {
    return turns.stream()
        .filter(Turn::fromJudge)
        .map(turn -> turn.text() + "\n")
        .collect(Collectors.joining());
  }
}

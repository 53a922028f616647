package echo;

import dev.simpan.engine.*;
import java.util.*;
import java.util.stream.*;

/** The answer is the input. All that it tells is about as long as may be. */
public class EchoEngine implements Engine<String> {
  private static final Text LONG = new Text("\"".repeat(600), "한".repeat(600));

  public String parse(String input) throws InvalidInputException {
    if (input.startsWith("bad")) {
      throw new InvalidInputException(1, LONG);
    }
    return input;
  }

  public String solve(String input) {
    return input;
  }

  public Optional<String> generate(long seed, int size) {
    return Optional.of("\"\n".repeat(250_000));
  }

  public List<Step> steps(String input) {
    var status = Collections.nCopies(10, new Step.Stat(new Text("<", "칸"), "<"));
    var step = new Step(List.of("<<<"), status, new Text("<", "칸"));
    return Collections.nCopies(input.startsWith("game") ? 700 : 0, step);
  }

  public List<Mistake<String>> mistakes() {
    var silent =
        new EchoEngine() {
          public String solve(String input) {
            return "?\n";
          }
        };
    var hint = new Text("\"".repeat(2000), "한".repeat(600));
    return IntStream.range(0, 400).mapToObj(n -> new Mistake<>("rule-" + n, hint, silent)).toList();
  }
}

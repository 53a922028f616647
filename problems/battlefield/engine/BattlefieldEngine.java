package battlefield;

import dev.simpan.engine.Dice;
import dev.simpan.engine.Engine;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.engine.Mistake;
import dev.simpan.engine.Remark;
import dev.simpan.engine.Step;
import dev.simpan.engine.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The reference engine of Battlefield. The game itself is in {@link Rules}. */
public final class BattlefieldEngine implements Engine<List<Game>> {
  private final Rules rules;

  public BattlefieldEngine() {
    this(new Rules());
  }

  private BattlefieldEngine(Rules rules) {
    this.rules = rules;
  }

  static Mistake<List<Game>> mistake(String id, String english, String korean, Rules wrong) {
    return new Mistake<>(id, new Text(english, korean), new BattlefieldEngine(wrong));
  }

  @Override
  public List<Game> parse(String input) throws InvalidInputException {
    return InputFormat.read(input);
  }

  @Override
  public List<Remark> warnings(List<Game> games) {
    return InputFormat.warnings(games);
  }

  @Override
  public String solve(List<Game> games) {
    var output = new StringBuilder();
    for (int index = 0; index < games.size(); index++) {
      output.append(rules.label(index + 1)).append(rules.play(games.get(index)).text());
    }
    return output.toString();
  }

  @Override
  public Optional<String> generate(long seed, int size) {
    return Optional.of(InputFormat.write(new Generator(new Dice(seed), size).games()));
  }

  @Override
  public List<String> smaller(List<Game> games) {
    return Smaller.than(games);
  }

  @Override
  public List<Step> steps(List<Game> games) {
    return new Story(rules).of(games);
  }

  @Override
  public List<Mistake<List<Game>>> mistakes() {
    return Stream.of(DrivingMistakes.ALL, ShootingMistakes.ALL, GameMistakes.ALL)
        .flatMap(List::stream)
        .toList();
  }
}

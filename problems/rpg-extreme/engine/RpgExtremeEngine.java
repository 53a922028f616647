package rpgextreme;

import dev.simpan.engine.Dice;
import dev.simpan.engine.Engine;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.engine.Mistake;
import dev.simpan.engine.Step;
import dev.simpan.engine.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The reference engine of RPG Extreme. The game itself is in {@link Rules}. */
public final class RpgExtremeEngine implements Engine<Dungeon> {
  private final Rules rules;

  public RpgExtremeEngine() {
    this(new Rules());
  }

  private RpgExtremeEngine(Rules rules) {
    this.rules = rules;
  }

  static Mistake<Dungeon> mistake(String id, String english, String korean, Rules wrong) {
    return new Mistake<>(id, new Text(english, korean), new RpgExtremeEngine(wrong));
  }

  @Override
  public Dungeon parse(String input) throws InvalidInputException {
    return InputFormat.read(input);
  }

  @Override
  public String solve(Dungeon dungeon) {
    return OutputFormat.write(rules.play(dungeon, Story.UNTOLD), rules);
  }

  @Override
  public Optional<String> generate(long seed, int size) {
    return Optional.of(InputFormat.write(Generator.dungeon(new Dice(seed), size)));
  }

  @Override
  public List<String> smaller(Dungeon dungeon) {
    return Smaller.than(dungeon);
  }

  @Override
  public List<Step> steps(Dungeon dungeon) {
    var narrator = new Narrator(rules);
    rules.play(dungeon, narrator);
    return narrator.steps();
  }

  @Override
  public List<Mistake<Dungeon>> mistakes() {
    return Stream.of(
            TurnMistakes.ALL,
            BoxMistakes.ALL,
            FightMistakes.ALL,
            LevelMistakes.ALL,
            AccessoryMistakes.ALL,
            RevivalMistakes.ALL,
            EndingMistakes.ALL)
        .flatMap(List::stream)
        .toList();
  }
}

package dev.simpan.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.engine.Engine;
import dev.simpan.engine.Mistake;
import dev.simpan.engine.Remark;
import dev.simpan.engine.Step;
import dev.simpan.engine.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EnginesTest {
  private static final String ALL = "dev.simpan.problems.Bundled#all";

  /** The answers of these cases come from an implementation that shares nothing with ours. */
  @ParameterizedTest
  @MethodSource(ALL)
  void agreeWithIndependentAnswers(Bundled<?> problem) throws Exception {
    try (var files = Files.list(Bundled.resource("problems/cases/" + problem))) {
      List<Path> inputs = files.filter(file -> file.toString().endsWith(".in")).toList();
      assertThat(inputs).isNotEmpty();
      for (Path input : inputs) {
        Path answer = Path.of(input.toString().replaceFirst("in$", "ans"));
        assertThat(problem.solve(Files.readString(input))).isEqualTo(Files.readString(answer));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void agreeWithTheAcceptedSolutionOnGeneratedInputs(Bundled<?> problem, @TempDir Path folder)
      throws Exception {
    var accepted =
        new InProcessPrograms(folder, problem.acceptedClass(), List.of(problem.acceptedSource()));
    for (int seed = 0; seed < 400; seed++) {
      String input = problem.generate(seed, 1 + seed % 50);
      assertThat(accepted.run(0, input)).as(input).contains(problem.solve(input));
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  <G> void generateInputsThatTellEveryTwoWrongRulesApart(Bundled<G> problem) throws Exception {
    var games = new ArrayList<G>();
    for (int seed = 0; seed < 1500; seed++) {
      games.add(problem.engine().parse(problem.generate(seed, 5 + seed % 20)));
    }
    var behaviours = new HashSet<List<Integer>>();
    behaviours.add(behaviour(problem.engine(), games));

    for (Mistake<G> mistake : problem.engine().mistakes()) {
      assertThat(behaviours.add(behaviour(mistake.engine(), games))).as(mistake.id()).isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void haveACatalogueWithAHintInBothLanguages(Bundled<?> problem) {
    var mistakes = problem.engine().mistakes();

    assertThat(mistakes).hasSizeGreaterThan(25).extracting(Mistake::id).doesNotHaveDuplicates();
    for (Mistake<?> mistake : mistakes) {
      assertThat(mistake.id()).matches("[a-z]+(-[a-z]+)*");
      assertThat(mistake.hint().english()).matches("\\p{ASCII}+\\.");
      assertThat(mistake.hint().korean()).endsWith("니다.");
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  <G> void haveATileForEveryCellOfAReplay(Bundled<G> problem) throws Exception {
    String tiles = Files.readString(problem.folder().resolve("replay/tiles.svg"));
    var views = new HashSet<String>();
    for (int seed = 0; seed < 30; seed++) {
      for (Step step : problem.engine().steps(problem.engine().parse(problem.generate(seed, 10)))) {
        String.join("", step.grid()).chars().forEach(c -> views.add("<view id=\"c" + c + "\""));
      }
    }

    assertThat(views).hasSizeGreaterThan(6);
    assertThat(tiles).contains(views);
  }

  @Test
  void battlefieldReadsAGameWithoutKeysAndWarns() throws Exception {
    var engine = new battlefield.BattlefieldEngine();
    var games = engine.parse("2\n2 2\n>*\n..\n1\nS\n2 2\n..\n.v\n0\n\n");

    assertThat(engine.solve(games)).isEqualTo("#1 >.\n..\n#2 ..\n.v\n");
    assertThat(engine.warnings(games)).extracting(Remark::line).containsExactly(10);
  }

  @Test
  void battlefieldTellsEachKey() throws Exception {
    assertThat(events(Bundled.BATTLEFIELD, "1\n2 4\n>-*#\n....\n5\nSSRDS\n"))
        .extracting(Text::english)
        .containsExactly(
            "Game 1 begins. The tank is at (1, 1) and faces right.",
            "The shell flies right and turns the brick at (1, 3) into ground.",
            "The shell flies right and stops at the steel at (1, 4).",
            "The tank faces right, but water is in the way.",
            "The tank faces down and moves to (2, 1).",
            "The shell flies down and leaves the map.");
  }

  @Test
  void rpgExtremeTellsARevival() throws Exception {
    assertThat(events(Bundled.RPG_EXTREME, "1 3\n@BM\nRR\n1 3 Ogre 20 1 3 1\n1 2 O RE\n").get(2))
        .isEqualTo(
            new Text(
                "You go right. You hit the boss Ogre for 1×2. It hits you for 18×2. You fall, and"
                    + " RE is used up to revive you at the start. Your opponent is back to 3 HP.",
                "오른쪽으로 이동합니다. 보스 Ogre에게 1×2의 피해를 줍니다. 상대에게서 18×2의 피해를 입습니다."
                    + " 쓰러지지만 RE를 써서 시작 칸에서 부활합니다. 상대의 HP도 다시 3입니다."));
  }

  private static <G> List<Text> events(Bundled<G> problem, String input) throws Exception {
    return problem.engine().steps(problem.engine().parse(input)).stream().map(Step::event).toList();
  }

  private static <G> List<Integer> behaviour(Engine<G> engine, List<G> games) {
    return games.stream().map(game -> engine.solve(game).hashCode()).toList();
  }
}

package rpgextreme;

import static java.util.Comparator.comparingInt;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Cuts;
import dev.simpan.engine.Cuts.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Dungeons with fewer events, keys, rows, columns or things, and then with plainer lines. */
final class Smaller {
  /** Every offer is lower in this order, so shrinking comes to an end. */
  private static final Comparator<String> SIMPLICITY =
      comparingInt(String::length)
          .thenComparingInt(input -> input.chars().map(Smaller::weight).sum());

  private final Dungeon dungeon;
  private final Trail trail;

  private Smaller(Dungeon dungeon) {
    this.dungeon = dungeon;
    trail = Trail.of(dungeon);
  }

  static List<String> than(Dungeon dungeon) {
    String input = InputFormat.write(dungeon);
    return Cuts.offer(
        new Smaller(dungeon)
            .cuts()
            .filter(Smaller::fits)
            .map(InputFormat::write)
            .filter(cut -> SIMPLICITY.compare(cut, input) < 0));
  }

  private static int weight(int symbol) {
    return symbol == Dungeon.GROUND || PlainerLines.SHORT_NAMES.indexOf(symbol) >= 0 ? 0 : symbol;
  }

  private static boolean fits(Dungeon cut) {
    int keys = cut.keys().length();
    return keys > 0 && keys <= Dungeon.MAX_KEYS && cut.map().width() <= Dungeon.MAX_SIDE;
  }

  private Stream<Dungeon> cuts() {
    int events = trail.events().size();
    int keys = dungeon.keys().length();
    Supplier<Smaller> turned = () -> new Smaller(Layout.transposed(dungeon));
    return Stream.<Supplier<Stream<Dungeon>>>of(
            () -> Stream.of(withoutUntouched()),
            this::earlierEnds,
            () -> corridors(Stream.concat(Stream.of(new Span(0, 0)), Cuts.coarse(events))),
            () -> fewerRows(Cuts.coarse(dungeon.map().height())),
            () ->
                turned.get().fewerRows(Cuts.coarse(dungeon.map().width())).map(Layout::transposed),
            () -> corridors(Cuts.fine(events)),
            () -> fewerRows(Cuts.fine(dungeon.map().height())),
            () -> turned.get().fewerRows(Cuts.fine(dungeon.map().width())).map(Layout::transposed),
            () -> Cuts.spans(keys).map(span -> dungeon.withKeys(span.cut(dungeon.keys()))),
            this::laterStarts,
            this::fewerThings,
            () -> promotions(dungeon),
            () -> Stream.of(Layout.transposed(dungeon)),
            () -> PlainerLines.of(dungeon),
            this::fiercerCorridors)
        .flatMap(Supplier::get);
  }

  private Dungeon withoutUntouched() {
    Cell boss = dungeon.boss();
    return Layout.of(
        dungeon,
        cell -> trail.touched().contains(cell) || cell.equals(boss) ? cell : Layout.NOWHERE);
  }

  private Stream<Dungeon> earlierEnds() {
    int played = trail.strides().size();
    return IntStream.of(1, played / 16, played / 4, played / 2, played * 3 / 4, played, played + 1)
        .filter(length -> length < dungeon.keys().length())
        .mapToObj(length -> dungeon.withKeys(dungeon.keys().substring(0, length)));
  }

  private Stream<Dungeon> corridors(Stream<Span> leftOut) {
    var events = trail.events();
    return leftOut
        .filter(span -> events.size() - span.length() < Dungeon.MAX_SIDE)
        .map(span -> Corridor.of(dungeon, span.cut(events)));
  }

  /** One deadly monster, or standing longer on spikes, can do the work of several events. */
  private Stream<Dungeon> fiercerCorridors() {
    return corridors(Cuts.fine(trail.events().size()))
        .flatMap(cut -> Stream.concat(Stream.of(cut), promotions(cut)))
        .flatMap(
            cut ->
                Stream.concat(
                    Cuts.withOneChanged(cut.monsters(), Smaller::fiercer).map(cut::withMonsters),
                    Stream.of("U", "UU", "UUU").map(more -> cut.withKeys(cut.keys() + more))));
  }

  private static Stream<Monster> fiercer(Monster monster) {
    return Stream.of(monster.with(9, 1, 5, monster.exp()), monster.with(20, 1, 20, monster.exp()));
  }

  /** Cuts rows out, first with the keys that walk into them and then without. */
  private Stream<Dungeon> fewerRows(Stream<Span> spans) {
    int startRow = dungeon.start().row();
    return spans
        .filter(rows -> !rows.contains(startRow))
        .flatMap(rows -> withBossOutside(rows).stream().flatMap(old -> without(old, rows)));
  }

  private Stream<Dungeon> without(Dungeon old, Span rows) {
    Dungeon cut =
        Layout.of(
            old,
            old.map().height() - rows.length(),
            old.map().width(),
            cell ->
                cell.row() < rows.from()
                    ? cell
                    : new Cell(cell.row() + rows.length(), cell.column()));
    return Stream.of(cut.withKeys(keysOutside(rows)), cut);
  }

  private Optional<Dungeon> withBossOutside(Span rows) {
    Cell boss = dungeon.boss();
    if (!rows.contains(boss.row())) {
      return Optional.of(dungeon);
    }
    return dungeon.map().find(Dungeon.SYMBOLS).stream()
        .filter(cell -> !rows.contains(cell.row()) && !trail.touched().contains(cell))
        .findFirst()
        .map(free -> Layout.moved(dungeon, boss, free));
  }

  private String keysOutside(Span rows) {
    var kept = new StringBuilder();
    int turn = 0;
    for (Trail.Stride stride : trail.strides()) {
      if (stride.to().row() == stride.from().row() || !rows.contains(stride.to().row())) {
        kept.append(dungeon.keys().charAt(turn));
      }
      turn++;
    }
    return kept.append(dungeon.keys().substring(turn)).toString();
  }

  /** Starts where the hero is after the first few keys. */
  private Stream<Dungeon> laterStarts() {
    return IntStream.range(0, Math.min(trail.strides().size(), 8))
        .filter(turn -> trail.strides().get(turn).met() != Dungeon.BOSS)
        .mapToObj(
            turn ->
                Layout.moved(dungeon, dungeon.start(), trail.strides().get(turn).to())
                    .withKeys(dungeon.keys().substring(turn + 1)));
  }

  private Stream<Dungeon> fewerThings() {
    List<Cell> things = dungeon.map().find("#B^&");
    return Cuts.spans(things.size())
        .map(span -> Set.copyOf(things.subList(span.from(), span.to())))
        .map(gone -> Layout.of(dungeon, cell -> gone.contains(cell) ? Layout.NOWHERE : cell));
  }

  /** An ordinary monster becomes the boss, which saves the line of the old one. */
  private static Stream<Dungeon> promotions(Dungeon dungeon) {
    Cell boss = dungeon.boss();
    Dungeon bossless = Layout.of(dungeon, cell -> cell.equals(boss) ? Layout.NOWHERE : cell);
    return bossless.monsters().stream()
        .map(monster -> bossless.withMap(bossless.map().with(monster.cell(), Dungeon.BOSS)));
  }
}

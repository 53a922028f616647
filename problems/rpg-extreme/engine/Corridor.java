package rpgextreme;

import dev.simpan.engine.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rpgextreme.Trail.Stride;

/**
 * Retells some events of a game on a map of one row, with new keys. Cutting a cell or a key alone
 * sends the hero astray; this cuts both together.
 */
final class Corridor {
  private final Dungeon old;

  /** For each cell of the corridor, the old cell that it copies. */
  private final List<Cell> origins = new ArrayList<>();

  private final Set<Cell> harmful = new HashSet<>();
  private final StringBuilder keys = new StringBuilder();
  private final Cell start;
  private int position;

  private Corridor(Dungeon old) {
    this.old = old;
    start = old.start();
    origins.add(start);
  }

  /** The result can be too long for an input, or have no keys. */
  static Dungeon of(Dungeon old, List<Stride> events) {
    var corridor = new Corridor(old);
    events.forEach(corridor::retell);
    return corridor.dungeon();
  }

  private void retell(Stride event) {
    boolean spikes = event.met() == Dungeon.SPIKES;
    if (spikes && old.map().at(origins.get(position)) == Dungeon.SPIKES) {
      keys.append('U');
    } else {
      boolean rematch = !spikes && origins.contains(event.to());
      walkTo(rematch ? origins.indexOf(event.to()) : extend(event.to()));
    }
    if (spikes || event.revived()) {
      harmful.add(origins.get(position));
    } else {
      harmful.remove(event.to());
    }
    if (event.revived()) {
      position = origins.indexOf(start);
    }
  }

  /** Adds a cell on the right, or on the left if something harmful is in the way. */
  private int extend(Cell origin) {
    if (origins.subList(position + 1, origins.size()).stream().anyMatch(harmful::contains)) {
      origins.add(0, origin);
      position++;
      return 0;
    }
    origins.add(origin);
    return origins.size() - 1;
  }

  private void walkTo(int target) {
    keys.append((target < position ? "L" : "R").repeat(Math.abs(target - position)));
    position = target;
  }

  private Dungeon dungeon() {
    Cell boss = old.boss();
    if (!origins.contains(boss)) {
      origins.add(boss);
    }
    return Layout.of(old, 1, origins.size(), cell -> origins.get(cell.column()))
        .withKeys(keys.toString());
  }
}

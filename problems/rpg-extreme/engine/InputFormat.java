package rpgextreme;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Grid;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.engine.LineReader;
import dev.simpan.engine.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rpgextreme.Item.Accessory;

/** Reads and writes the input. */
final class InputFormat {
  private static final Pattern NAME = Pattern.compile("[A-Za-z]{1," + Monster.MAX_NAME + "}");

  private static final Text MONSTER = new Text("monster", "몬스터");
  private static final Text BOX = new Text("box", "상자");
  private static final Text TOO_SMALL =
      new Text("The map must have at least 2 cells.", "지도는 2칸 이상이어야 합니다.");
  private static final Text LINE_OF = new Text("the line of the %s at %s", "%2$s에 있는 %1$s의 정보");
  private static final Text NOT_THERE =
      new Text("The map has no %s at %s.", "지도의 %2$s 칸에는 %1$s가 없습니다.");
  private static final Text TWICE =
      new Text("The %s at %s already has its line.", "%2$s에 있는 %1$s의 정보가 이미 앞에 나왔습니다.");
  private static final Text BAD_NAME =
      new Text(
          "A name must be 1 to 10 English letters, but is %s.", "이름은 영문자 1~10자여야 합니다. 입력된 이름: %s");
  private static final Text NAME_TAKEN =
      new Text("Two monsters are called %s.", "이름이 같은 몬스터가 둘 있습니다: %s");
  private static final Text BAD_TYPE =
      new Text(
          "A box holds W, A or O, but this one holds %s.", "상자의 종류는 W, A, O 중 하나여야 합니다. 입력된 값: %s");
  private static final Text BAD_ACCESSORY =
      new Text(
          "An accessory is HR, RE, CO, EX, DX, HU or CU, but this one is %s.",
          "장신구는 HR, RE, CO, EX, DX, HU, CU 중 하나여야 합니다. 입력된 값: %s");

  private final LineReader lines;

  private InputFormat(String input) {
    lines = new LineReader(input);
  }

  static Dungeon read(String input) throws InvalidInputException {
    return new InputFormat(input).dungeon();
  }

  static String write(Dungeon dungeon) {
    Grid map = dungeon.map();
    var input = new StringBuilder();
    input.append(line(map.height(), map.width())).append(map.text()).append(line(dungeon.keys()));
    for (Monster m : dungeon.monsters()) {
      input.append(line(place(m.cell()), m.name(), m.attack(), m.defence(), m.hp(), m.exp()));
    }
    for (Box box : dungeon.boxes()) {
      input.append(line(place(box.cell()), box.item().text()));
    }
    return input.toString();
  }

  private static String place(Cell cell) {
    return (cell.row() + 1) + " " + (cell.column() + 1);
  }

  private static String line(Object... values) {
    var line = new StringJoiner(" ", "", "\n");
    for (Object value : values) {
      line.add(value.toString());
    }
    return line.toString();
  }

  private Dungeon dungeon() throws InvalidInputException {
    Grid map = map();
    var keyLine = new Text("the line of keys", "키 입력 줄");
    String keys = lines.word(keyLine, Dungeon.KEYS, 1, Dungeon.MAX_KEYS);
    var dungeon = new Dungeon(map, keys, monsters(map), boxes(map));
    lines.end();
    return dungeon;
  }

  private Grid map() throws InvalidInputException {
    var sides = lines.fields("N M");
    int height = lines.number(sides.get(0), "N", 1, Dungeon.MAX_SIDE);
    int width = lines.number(sides.get(1), "M", 1, Dungeon.MAX_SIDE);
    if (height * width < 2) {
      throw lines.fault(TOO_SMALL);
    }
    Grid map = lines.grid(height, width, Dungeon.SYMBOLS);
    lines.only(map, "@", new Text("start (@)", "시작(@)"));
    lines.only(map, "M", new Text("boss (M)", "보스(M)"));
    return map;
  }

  private List<Monster> monsters(Grid map) throws InvalidInputException {
    var group = new Group(map, "&M", MONSTER);
    var names = new HashSet<String>();
    var monsters = new ArrayList<Monster>();
    while (group.hasMore()) {
      var fields = group.nextLine("r c name attack defence hp exp");
      Cell cell = group.claim(fields);
      String name = fields.get(2);
      if (!NAME.matcher(name).matches()) {
        throw lines.fault(BAD_NAME.with(LineReader.quote(name)));
      }
      if (!names.add(name)) {
        throw lines.fault(NAME_TAKEN.with(name));
      }
      monsters.add(
          new Monster(
              cell,
              name,
              lines.number(fields.get(3), "attack", 1, Monster.MAX_NUMBER),
              lines.number(fields.get(4), "defence", 1, Monster.MAX_NUMBER),
              lines.number(fields.get(5), "hp", 1, Monster.MAX_NUMBER),
              lines.number(fields.get(6), "exp", 1, Monster.MAX_NUMBER)));
    }
    return monsters;
  }

  private List<Box> boxes(Grid map) throws InvalidInputException {
    var group = new Group(map, "B", BOX);
    var boxes = new ArrayList<Box>();
    while (group.hasMore()) {
      var fields = group.nextLine("r c type value");
      boxes.add(new Box(group.claim(fields), item(fields.get(2), fields.get(3))));
    }
    return boxes;
  }

  private Item item(String type, String value) throws InvalidInputException {
    return switch (type) {
      case "W" -> new Item.Weapon(lines.number(value, "W", 1, Item.MAX_POWER));
      case "A" -> new Item.Armour(lines.number(value, "A", 1, Item.MAX_POWER));
      case "O" ->
          Stream.of(Accessory.values())
              .filter(accessory -> accessory.name().equals(value))
              .findFirst()
              .orElseThrow(() -> lines.fault(BAD_ACCESSORY.with(LineReader.quote(value))));
      default -> throw lines.fault(BAD_TYPE.with(LineReader.quote(type)));
    };
  }

  /** The cells of one kind, each of which needs exactly one line. */
  private final class Group {
    private final Grid map;
    private final String symbols;
    private final Text kind;
    private final Set<Cell> waiting;

    Group(Grid map, String symbols, Text kind) {
      this.map = map;
      this.symbols = symbols;
      this.kind = kind;
      waiting = new LinkedHashSet<>(map.find(symbols));
    }

    boolean hasMore() {
      return !waiting.isEmpty();
    }

    List<String> nextLine(String layout) throws InvalidInputException {
      return lines.fields(layout, () -> LINE_OF.with(kind, waiting.iterator().next()));
    }

    Cell claim(List<String> fields) throws InvalidInputException {
      int row = lines.number(fields.get(0), "r", 1, map.height());
      int column = lines.number(fields.get(1), "c", 1, map.width());
      var cell = new Cell(row - 1, column - 1);
      if (!waiting.remove(cell)) {
        throw lines.fault((symbols.indexOf(map.at(cell)) < 0 ? NOT_THERE : TWICE).with(kind, cell));
      }
      return cell;
    }
  }
}

package dev.simpan.engine;

/** A way to go on a {@link Grid}. */
public enum Direction {
  UP("up", "위쪽"),
  DOWN("down", "아래쪽"),
  LEFT("left", "왼쪽"),
  RIGHT("right", "오른쪽");

  private static final String KEYS = "UDLR";

  private final String english;
  private final String korean;

  Direction(String english, String korean) {
    this.english = english;
    this.korean = korean;
  }

  /** The direction of {@code U}, {@code D}, {@code L} or {@code R}. */
  public static Direction ofKey(char key) {
    return values()[KEYS.indexOf(key)];
  }

  public char key() {
    return name().charAt(0);
  }

  public Text text() {
    return new Text(english, korean);
  }

  /** The same direction on a transposed grid. */
  public Direction transposed() {
    return switch (this) {
      case UP -> LEFT;
      case DOWN -> RIGHT;
      case LEFT -> UP;
      case RIGHT -> DOWN;
    };
  }
}

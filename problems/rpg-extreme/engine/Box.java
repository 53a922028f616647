package rpgextreme;

import dev.simpan.engine.Cell;

/** A box and what is in it. */
public record Box(Cell cell, Item item) {}

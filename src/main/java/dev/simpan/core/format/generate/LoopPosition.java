package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FormatBlock;
import java.util.ArrayList;
import java.util.List;

/** The loops that are being written. Rows to come are taken to be as long as the present ones. */
final class LoopPosition {
  private final List<OpenLoop> open = new ArrayList<>();

  private static final class OpenLoop {
    final FormatBlock body;
    final long rows;
    long row;

    OpenLoop(FormatBlock body, long rows) {
      this.body = body;
      this.rows = rows;
    }
  }

  void enter(FormatBlock body, long rows) {
    open.add(new OpenLoop(body, rows));
  }

  void nextRow() {
    open.get(open.size() - 1).row++;
  }

  void leave() {
    open.remove(open.size() - 1);
  }

  /** How many times the innermost block has run in this run of {@code scope}. */
  long done(FormatBlock scope) {
    double done = 0;
    for (OpenLoop loop : open) {
      done = loop.body.encloses(scope) ? 0 : done * loop.rows + loop.row;
    }
    return (long) Math.min(done, (double) Bindings.ENDLESS);
  }

  /** How many more times it will run, after this one. */
  long toCome(FormatBlock scope) {
    double toCome = 0;
    for (OpenLoop loop : open) {
      toCome = loop.body.encloses(scope) ? 0 : toCome * loop.rows + (loop.rows - loop.row - 1);
    }
    return (long) Math.min(toCome, (double) Bindings.ENDLESS);
  }
}

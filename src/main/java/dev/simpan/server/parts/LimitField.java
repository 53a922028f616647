package dev.simpan.server.parts;

import dev.simpan.core.problem.Limits;
import dev.simpan.server.web.Form;

/** The limits that an admin types, and how far each may go. */
public enum LimitField {
  TIME(Part.Kind.TIME, 100, 120_000),
  MEMORY(Part.Kind.MEMORY, 16, 16_384),
  OUTPUT(Part.Kind.OUTPUT, 1, 1024);

  public static final Limits USUAL = new Limits(2000, 256, Limits.DEFAULT_OUTPUT_MIB);

  private final Part.Kind kind;
  private final int least;
  private final int most;

  LimitField(Part.Kind kind, int least, int most) {
    this.kind = kind;
    this.least = least;
    this.most = most;
  }

  Part part() {
    return kind.only();
  }

  int in(Limits limits) {
    return switch (this) {
      case TIME -> limits.timeMs();
      case MEMORY -> limits.memoryMiB();
      case OUTPUT -> limits.outputMiB();
    };
  }

  /** Throws a {@link Refusal} that gives the range. */
  public int read(String typed) {
    return Form.number(typed, least, most, "admin.bad-" + kind.key());
  }
}

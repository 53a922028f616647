package dev.simpan.engine;

/** An input breaks a constraint of its problem. */
public final class InvalidInputException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Remark remark;

  /** Names the line, counted from 1, and the constraint that it breaks. */
  public InvalidInputException(int line, Text constraint) {
    super("line " + line + ": " + constraint.english());
    this.remark = new Remark(line, constraint);
  }

  public Remark remark() {
    return remark;
  }
}

package dev.simpan.core.judge;

/** What became of a submission, or of one of its tests. */
public enum Verdict {
  /** Accepted. */
  AC,
  /** Wrong answer. */
  WA,
  /** Time limit exceeded. */
  TLE,
  /** Memory limit exceeded. */
  MLE,
  /** Output limit exceeded. */
  OLE,
  /** Run-time error. */
  RE,
  /** Compile error. */
  CE,
  /** Judge error: the fault is not the program's. */
  JE
}

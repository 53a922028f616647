package dev.simpan.server.access;

/** How much of an assignment a viewer may know now. */
public enum Disclosure {
  /** Its title and its times alone, since it has not opened to them. */
  UPCOMING,

  /** The same, since they ask from outside its networks. */
  ELSEWHERE,

  /** Their scores too. It is an exam that has ended for them, and is not released. */
  CLOSED,

  OPEN;

  public boolean showsScores() {
    return this == CLOSED || this == OPEN;
  }

  public boolean showsProblems() {
    return this == OPEN;
  }
}

package dev.simpan.server.scoreboard;

import dev.simpan.server.course.Points;

/**
 * What one contestant has done on one problem, up to their first solution.
 *
 * @param minute of the try that solves it, or else of the one that first got this score
 * @param first whether nobody solved it earlier, and no earlier try may yet turn out to
 * @param covered whether a freeze hides some of the pending tries
 */
public record BoardCell(
    boolean solved,
    int rejected,
    int pending,
    long minute,
    double score,
    boolean first,
    boolean covered) {
  static final BoardCell UNTRIED = new BoardCell(false, 0, 0, 0, 0, false, false);
  private static final int PENALTY_MINUTES = 20;

  /** The tries come in their order. */
  BoardCell after(ContestTry next, double points, boolean leads) {
    if (next.pending()) {
      return new BoardCell(
          false, rejected, pending + 1, minute, score, false, covered || next.covered());
    }
    if (next.free()) {
      return this;
    }
    double got = Points.rounded(points * next.share());
    return new BoardCell(
        next.solves(),
        next.solves() ? rejected : rejected + 1,
        pending,
        next.solves() || got > score ? next.elapsed().toMinutes() : minute,
        Math.max(score, got),
        next.solves() && leads,
        covered);
  }

  long penalty() {
    return solved ? minute + (long) PENALTY_MINUTES * rejected : 0;
  }

  /** As scoreboards write it: {@code +2} is solved after two rejected tries, {@code -2} is not. */
  public String tries() {
    if (solved) {
      return rejected == 0 ? "+" : "+" + rejected;
    }
    return rejected == 0 ? "" : "−" + rejected;
  }

  /** Its class on a page. */
  public String state() {
    if (solved) {
      return first ? "first" : "ac";
    }
    if (pending > 0) {
      return "open";
    }
    if (score > 0) {
      return "part";
    }
    return rejected > 0 ? "wa" : "";
  }
}

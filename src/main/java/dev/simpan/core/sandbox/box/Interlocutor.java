package dev.simpan.core.sandbox.box;

/**
 * A second box, whose stdout is the first one's stdin and the other way round.
 *
 * @param request without an input or an output
 * @param recorded whether the first box's output is their dialogue, as in a {@code .interaction}
 *     file
 * @param contentCode once it has ended in any other way than with this exit code, the first box is
 *     stopped
 */
public record Interlocutor(BoxRequest request, boolean recorded, int contentCode) {
  /**
   * How the second box ended.
   *
   * @param unprompted whether it ended from what it had been told, before it was told of the first
   *     one's end
   */
  public record Parting(BoxResult result, boolean unprompted) {}
}

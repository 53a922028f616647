package dev.simpan.server.access;

import java.util.Optional;

/**
 * What one viewer is told of one submission or run, beyond its verdict. It is applied on reading,
 * so it also covers what was stored earlier.
 *
 * @param answers the reference's answer to one's own input, and all that would give it away
 * @param hiddenTests a failed hidden test, a judge error's cause, and that an accepted program is
 *     wrong
 * @param knownRevision the id of the latest revision that the viewer could open. Only its samples
 *     and explanations are shown. Empty for a problem that learners have never seen
 */
public record FeedbackPolicy(
    boolean explanations, boolean answers, boolean hiddenTests, Optional<Long> knownRevision) {
  FeedbackPolicy within(ExamAccess.Allowance allowed) {
    return new FeedbackPolicy(
        explanations && allowed.explanations(),
        answers && allowed.answers(),
        hiddenTests,
        knownRevision);
  }
}

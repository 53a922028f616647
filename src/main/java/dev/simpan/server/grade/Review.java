package dev.simpan.server.grade;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.submission.SourceListing;
import dev.simpan.server.submission.SubmissionReport;
import io.quarkus.qute.RawString;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One learner's work on one problem of an assignment.
 *
 * @param attempts the latest of those that count
 * @param shown null where none counts
 * @param previous the nearest learners who have sent something for this problem
 */
public record Review(
    Assignment assignment,
    CourseMember learner,
    ProblemMark mark,
    List<Try> attempts,
    @Nullable SubmissionReport shown,
    List<CodeComments.Remark> comments,
    @Nullable CourseMember previous,
    @Nullable CourseMember next) {
  public record Try(long id, Instant at, @Nullable Verdict verdict, int lateDays, long comments) {}

  public String path() {
    return pathOf(learner);
  }

  public String pathOf(CourseMember member) {
    return assignment.path() + "/scores/" + member.id() + "/" + mark.problem().slug();
  }

  /** With the lines that have a comment marked. */
  public RawString listing() {
    Map<Integer, String> marked = new HashMap<>();
    comments.forEach(comment -> marked.put(comment.line(), "commented"));
    return SourceListing.of(shown == null ? "" : shown.source().text(), "L", marked);
  }
}

package dev.simpan.server.assignment;

import dev.simpan.server.access.AssignmentKind;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.network.Networks;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What makes an assignment an exam or a contest. Homework has the usual ones, which take nothing
 * away.
 *
 * @param networks those from which it can be sat, or none for all
 * @param explanations whether wrong submissions are explained while it lasts
 * @param answers whether a run on one's own input gets the reference's answer while it lasts
 * @param released whether an exam is open again once it is over, and a freeze is lifted
 */
public record ExamRules(
    AssignmentKind kind,
    boolean lockdown,
    Networks networks,
    boolean explanations,
    boolean answers,
    @Nullable Instant freezeAt,
    boolean publicScoreboard,
    boolean released) {
  private static final int MAX_NETWORKS = 200;

  static ExamRules usual(AssignmentKind kind) {
    return new ExamRules(
        kind,
        kind.isExam(),
        Networks.NONE,
        kind.isHomework(),
        kind.isHomework(),
        null,
        false,
        false);
  }

  /** From a row that has an assignment's columns. */
  static ExamRules read(ResultSet row) throws SQLException {
    return new ExamRules(
        AssignmentKind.valueOf(row.getString("kind")),
        row.getBoolean("lockdown"),
        new Networks(List.of((String[]) row.getArray("networks").getArray())),
        row.getBoolean("gives_explanations"),
        row.getBoolean("gives_answers"),
        OwnTimes.instant(row, "freeze_at"),
        row.getBoolean("public_scoreboard"),
        row.getBoolean("released"));
  }

  /** From a list as people type it, also with full-width signs or spaces around a slash. */
  static Networks networksOf(String typed) {
    return Networks.of(
        AccountNames.tidy(Normalizer.normalize(typed, Normalizer.Form.NFKC))
            .replaceAll(" ?/ ?", "/"));
  }

  public boolean isFrozenAt(Instant now) {
    return freezeAt != null && !now.isBefore(freezeAt) && !released;
  }

  ExamRules checked() {
    if (kind.isHomework() && !equals(usual(kind))) {
      throw Refusal.invalid("exam.not-for-homework");
    }
    if (publicScoreboard && !kind.isContest()) {
      throw Refusal.invalid("exam.board-of-a-contest");
    }
    if (networks.entries().size() > MAX_NETWORKS) {
      throw Refusal.invalid("exam.too-many-networks", MAX_NETWORKS);
    }
    Optional<String> faulty = networks.faultyEntry();
    if (faulty.isPresent()) {
      throw Refusal.invalid("exam.bad-network", CourseFields.quoted(faulty.get()));
    }
    return this;
  }

  ExamRules with(@Nullable Instant newFreezeAt, boolean isReleased) {
    return new ExamRules(
        kind, lockdown, networks, explanations, answers, newFreezeAt, publicScoreboard, isReleased);
  }
}

package dev.simpan.server.score;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.score.Score;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A person's best score on each problem that has scores. */
@Singleton
public class BestScores {
  private final Sql sql;
  private final SubmissionAccess access;

  BestScores(Sql sql, SubmissionAccess access) {
    this.access = access;
    this.sql = sql;
  }

  /** By slug. Where fewer points are better, only an accepted program's count. */
  public Map<String, Score> of(Viewer viewer, List<String> slugs) {
    return sql
        .list(
            """
            select slug, best.* from problem join revision on revision.id = published_id
            cross join lateral (
              select %s from submission work join judgement j on j.id = work.judgement_id
              where %s and work.problem_id = problem.id and score is not null
                and work.verdict <> 'JE' and (work.strict_verdict = 'AC' or not minimised)
              order by case when minimised then score else -score end limit 1
            ) best
            where slug = any(?::text[]) and scoring_key <> ''
            """
                .formatted(ScoreColumns.NAMES, access.isOwn(viewer)),
            row -> Map.entry(row.getString("slug"), requireNonNull(ScoreColumns.read(row))),
            (Object) Sql.column(slugs, slug -> slug))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}

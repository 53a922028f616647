package dev.simpan.server.catalog;

import dev.simpan.core.judge.score.Score;
import dev.simpan.core.problem.Labels;
import dev.simpan.server.access.ProblemAccess;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.database.Sql;
import dev.simpan.server.score.BestScores;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The problem list as one person sees it: searched, paged, and marked with their progress. */
@Singleton
public class ProblemSearch {
  static final int PAGE_SIZE = 25;

  private static final int MAX_TAGS_OFFERED = 200;
  private static final int MAX_COUNTED_ATTEMPTS = 99;

  private static final String MATCHES =
      """
      from problem
        join revision on revision.id = published_id
        cross join lateral (
          select count(*) as attempts from (
            select from submission work where %2$s and problem_id = problem.id limit ?
          ) counted
        ) tried
        cross join lateral (
          select count(*) > 0 as solved from (
            select strict_verdict from submission work where %2$s and problem_id = problem.id
            -- The order of the index submission_progress.
            order by coalesce(strict_verdict = 'AC', false) desc, id desc limit 1
          ) best where strict_verdict = 'AC'
        ) mine
      where %1$s and solved = any(?::boolean[]) and ? in (0, difficulty) and ?::text[] <@ tags and not exists (
        select from unnest(?::text[]) word
        where strpos(lower(concat_ws(' ', slug, title_en, title_ko)), lower(word)) = 0)
      """;

  private final Sql sql;
  private final ProblemAccess access;
  private final SubmissionAccess submissions;
  private final BestScores bestScores;

  ProblemSearch(
      Sql sql, ProblemAccess access, SubmissionAccess submissions, BestScores bestScores) {
    this.submissions = submissions;
    this.bestScores = bestScores;
    this.sql = sql;
    this.access = access;
  }

  /** A problem is solved while one of the viewer's submissions to it is accepted in full. */
  public record Line(
      String slug, Title title, Labels labels, boolean visible, int attempts, boolean solved) {
    public String attemptsShown() {
      return attempts > MAX_COUNTED_ATTEMPTS ? MAX_COUNTED_ATTEMPTS + "+" : "" + attempts;
    }
  }

  /**
   * One page. {@code solved} counts the matches of all pages, and {@code tags} can be filtered by.
   */
  public record Found(
      List<Line> lines,
      PageRange range,
      long solved,
      List<String> tags,
      Map<String, Score> scores) {
    public @Nullable Score best(Line line) {
      return scores.get(line.slug());
    }
  }

  private record Tally(long total, long solved) {}

  /**
   * The problems whose slug or titles, in either language, hold every word of the query. A page
   * past either end gives the nearest one.
   */
  Found find(Viewer viewer, ProblemFilter filter, int page) {
    String words = Normalizer.normalize(filter.query(), Normalizer.Form.NFKC);
    String solved =
        switch (filter.progress()) {
          case ANY -> "{true,false}";
          case SOLVED -> "{true}";
          case UNSOLVED -> "{false}";
        };
    String[] tags = filter.tag().isEmpty() ? new String[0] : new String[] {filter.tag()};
    Object[] arguments = {
      MAX_COUNTED_ATTEMPTS + 1, solved, filter.difficulty(), tags, words.strip().split("\\s+")
    };
    String matches = MATCHES.formatted(access.seenBy(viewer), submissions.isOwn(viewer));
    Tally tally =
        sql.first(
                "select count(*), count(*) filter (where solved) " + matches,
                row -> new Tally(row.getLong(1), row.getLong(2)),
                arguments)
            .orElseThrow();
    var range = PageRange.of(page, PAGE_SIZE, tally.total());
    List<Line> lines =
        sql.list(
            "select slug, title_en, title_ko, tags, difficulty, visible, attempts, solved %s order by slug limit %d offset %d"
                .formatted(matches, PAGE_SIZE, range.offset()),
            row ->
                new Line(
                    row.getString("slug"),
                    Title.read(row),
                    new Labels(
                        List.of((String[]) row.getArray("tags").getArray()),
                        row.getInt("difficulty")),
                    row.getBoolean("visible"),
                    row.getInt("attempts"),
                    row.getBoolean("solved")),
            arguments);
    return new Found(
        lines,
        range,
        tally.solved(),
        tags(viewer, filter),
        bestScores.of(viewer, lines.stream().map(Line::slug).toList()));
  }

  /** The most used ones, in order, and the one that is chosen. */
  private List<String> tags(Viewer viewer, ProblemFilter filter) {
    var tags =
        new TreeSet<>(
            sql.list(
                """
        select tag from problem join revision on revision.id = published_id, unnest(tags) tag
        where %s group by tag order by count(*) desc, tag limit %d
        """
                    .formatted(access.seenBy(viewer), MAX_TAGS_OFFERED),
                row -> row.getString(1)));
    tags.add(filter.tag());
    tags.remove("");
    return List.copyOf(tags);
  }
}

package dev.simpan.server.submission;

import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.OpenInLockdown;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import io.quarkus.qute.RawString;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The difference between two attempts at a problem. */
@Path("/")
public class DiffPages {
  private static final int WEIGHT_OF_A_LINE = 100;

  private final SubmissionReports reports;
  private final SubmissionLists lists;
  private final RenderLimit limit;
  private final Pages pages;
  private final RequestContext context;

  DiffPages(
      SubmissionReports reports,
      SubmissionLists lists,
      RenderLimit limit,
      Pages pages,
      RequestContext context) {
    this.reports = reports;
    this.lists = lists;
    this.limit = limit;
    this.pages = pages;
    this.context = context;
  }

  /** A difference as the page shows it. */
  public record Table(SourceDiff whole, RawString rows, int rowsLeftOut) {
    static Table of(SourceDiff diff, int maxRows) {
      return new Table(diff, diff.rows(maxRows), Math.max(0, diff.lines().size() - maxRows));
    }
  }

  /** Compares with the attempt just before, unless another is named. */
  @GET
  @Path("/submissions/{id}/diff")
  @MinimumRole(Role.LEARNER)
  @OpenInLockdown
  public Response show(@PathParam("id") long id, @QueryParam("with") @Nullable Long with) {
    SubmissionReport newer = reports.of(context.viewer(), id);
    var attempts = new SubmissionFilter(newer.author(), newer.slug(), null);
    Optional<SubmissionReport> older =
        Optional.ofNullable(with)
            .or(() -> idsOf(attempts, Long.toString(id)).findFirst())
            .map(other -> reports.of(context.viewer(), other));
    var others =
        Stream.concat(idsOf(attempts, null), older.map(SubmissionReport::id).stream())
            .filter(other -> other != id)
            .distinct()
            .toList();
    long weight = weight(newer) + older.map(DiffPages::weight).orElse(0L);
    return limit.bySize(
        weight,
        () -> {
          Table diff = older.flatMap(other -> compare(other, newer)).orElse(null);
          return pages
              .of(
                  SubmissionTemplates.diff(
                      newer, older.orElse(null), others, diff, SourceDiff.MAX_LINES))
              .show();
        });
  }

  /** Even short sources can take long to compare, if their lines are many. */
  private static long weight(SubmissionReport report) {
    String text = report.source().text();
    return text.length() + WEIGHT_OF_A_LINE * text.lines().count();
  }

  private Stream<Long> idsOf(SubmissionFilter filter, @Nullable String below) {
    return lists.visibleTo(context.viewer(), filter, below).items().stream()
        .map(SubmissionLists.Item::id);
  }

  private static Optional<Table> compare(SubmissionReport older, SubmissionReport newer) {
    String before = older.source().text();
    String after = newer.source().text();
    int maxRows = SourceListing.affordableLines(before.length() + after.length());
    return SourceDiff.of(before, after).map(diff -> Table.of(diff, maxRows));
  }
}

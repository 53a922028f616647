package dev.simpan.server.submission;

import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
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
  private final Reports reports;
  private final SubmissionLists lists;
  private final RenderLimit limit;
  private final Pages pages;
  private final Visit visit;

  DiffPages(Reports reports, SubmissionLists lists, RenderLimit limit, Pages pages, Visit visit) {
    this.reports = reports;
    this.lists = lists;
    this.limit = limit;
    this.pages = pages;
    this.visit = visit;
  }

  /** A difference as the page shows it. */
  public record Table(SourceDiff whole, RawString rows, int rowsLeftOut) {
    static Table of(SourceDiff diff, int maxRows) {
      var shown = diff.lines().stream().limit(maxRows).toList();
      return new Table(diff, SourceListing.of(shown), diff.lines().size() - shown.size());
    }
  }

  /** Compares with the attempt just before, unless another is named. */
  @GET
  @Path("/submissions/{id}/diff")
  @Access(Role.LEARNER)
  public Response show(@PathParam("id") long id, @QueryParam("with") @Nullable Long with) {
    Report newer = reports.of(visit.viewer(), id);
    var attempts = new SubmissionFilter(newer.author(), newer.slug(), null);
    Optional<Report> older =
        Optional.ofNullable(with)
            .or(() -> idsOf(attempts, Long.toString(id)).findFirst())
            .map(other -> reports.of(visit.viewer(), other));
    var others =
        Stream.concat(idsOf(attempts, null), older.map(Report::id).stream())
            .filter(other -> other != id)
            .distinct()
            .toList();
    var page =
        pages
            .of("submission/diff")
            .with("newer", newer)
            .with("older", older.orElse(null))
            .with("others", others)
            .with("maxLines", SourceDiff.MAX_LINES);
    // Even short sources can take long to compare, if their lines are many.
    return limit.large(
        () -> page.with("diff", older.flatMap(other -> compare(other, newer)).orElse(null)).show());
  }

  private Stream<Long> idsOf(SubmissionFilter filter, @Nullable String below) {
    return lists.visibleTo(visit.viewer(), filter, below).items().stream()
        .map(SubmissionLists.Item::id);
  }

  private static Optional<Table> compare(Report older, Report newer) {
    String before = older.source().text();
    String after = newer.source().text();
    int maxRows = SourceListing.affordableLines(before.length() + after.length());
    return SourceDiff.of(before, after).map(diff -> Table.of(diff, maxRows));
  }
}

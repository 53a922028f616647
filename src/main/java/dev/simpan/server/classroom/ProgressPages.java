package dev.simpan.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.account.Names;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.stream.Stream;

/** The progress table, as a page and as a file. */
@Path("/")
public class ProgressPages {
  private final ProgressTables tables;
  private final Members members;
  private final Pages pages;
  private final Visit visit;

  ProgressPages(ProgressTables tables, Members members, Pages pages, Visit visit) {
    this.tables = tables;
    this.members = members;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin/progress")
  @Access(Role.ADMIN)
  public Response show(
      @QueryParam("section") @DefaultValue("") String section,
      @QueryParam("students") int studentPage,
      @QueryParam("problems") int problemPage)
      throws IOException {
    return pages
        .of("classroom/progress")
        .with("table", tables.page(visit.tongue(), section, studentPage, problemPage))
        .with("section", section)
        .with("sections", members.sections())
        .show();
  }

  @GET
  @Path("/admin/progress.csv")
  @Access(Role.ADMIN)
  public Response export(
      @QueryParam("section") @DefaultValue("") String section, @Context HttpServerResponse wire) {
    Tongue tongue = visit.tongue();
    String chosen = Names.label(section);
    List<ProgressTable.Problem> problems = tables.allProblems(tongue);
    StreamingOutput file =
        bytes -> {
          var text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
          var csv = ExcelCsv.begin(text);
          csv.add(headings(problems, tongue));
          try {
            tables.writeAll(chosen, problems, row -> csv.add(cells(row, tongue)));
          } catch (RuntimeException e) {
            // Else the rows so far would be saved as if they were the whole class.
            wire.reset();
            throw e;
          }
          text.flush();
        };
    return ExcelCsv.download(chosen.isEmpty() ? "progress" : "progress-" + chosen)
        .entity(file)
        .build();
  }

  private static List<String> headings(List<ProgressTable.Problem> problems, Tongue tongue) {
    return Stream.concat(
            Stream.of(
                    "account.username", "account.display-name", "member.section", "progress.solved")
                .map(tongue::say),
            problems.stream().map(problem -> problem.title() + " (" + problem.slug() + ")"))
        .toList();
  }

  private static List<String> cells(ProgressTable.Row row, Tongue tongue) {
    Member student = row.student();
    return Stream.concat(
            Stream.of(
                student.username(),
                student.displayName(),
                student.section(),
                Long.toString(row.solved())),
            row.cells().stream().map(cell -> text(cell, tongue)))
        .toList();
  }

  private static String text(ProgressTable.Cell cell, Tongue tongue) {
    Verdict verdict = cell.verdict();
    if (verdict != null) {
      return verdict.name();
    }
    return cell.tried() ? tongue.say("progress.waiting") : "";
  }
}

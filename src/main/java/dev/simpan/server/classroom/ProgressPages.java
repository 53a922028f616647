package dev.simpan.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.web.Download;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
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
  private final RequestContext context;

  ProgressPages(ProgressTables tables, Members members, Pages pages, RequestContext context) {
    this.tables = tables;
    this.members = members;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path("/admin/progress")
  @MinimumRole(Role.ADMIN)
  public Response show(
      @QueryParam("section") @DefaultValue("") String section,
      @QueryParam("students") int studentPage,
      @QueryParam("problems") int problemPage)
      throws IOException {
    return pages
        .of(
            ClassroomTemplates.progress(
                tables.page(context.uiLanguage(), section, studentPage, problemPage),
                section,
                members.sections()))
        .show();
  }

  @GET
  @Path("/admin/progress.csv")
  @MinimumRole(Role.ADMIN)
  public Response export(
      @QueryParam("section") @DefaultValue("") String section, @Context HttpServerResponse wire) {
    UiLanguage uiLanguage = context.uiLanguage();
    String chosen = AccountNames.label(section);
    List<ProgressTable.ProblemColumn> problems = tables.allProblems(uiLanguage);
    StreamingOutput file =
        bytes -> {
          var text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
          var csv = ExcelCsv.begin(text);
          csv.add(headings(problems, uiLanguage));
          try {
            tables.writeAll(chosen, problems, row -> csv.add(cells(row, uiLanguage)));
          } catch (RuntimeException e) {
            // Else the rows so far would be saved as if they were the whole class.
            wire.reset();
            throw e;
          }
          text.flush();
        };
    return Download.named(
            (chosen.isEmpty() ? "progress" : "progress-" + chosen) + ".csv", ExcelCsv.TYPE)
        .entity(file)
        .build();
  }

  private static List<String> headings(
      List<ProgressTable.ProblemColumn> problems, UiLanguage uiLanguage) {
    return Stream.concat(
            Stream.of(
                    "account.username", "account.display-name", "member.section", "progress.solved")
                .map(uiLanguage::say),
            problems.stream().map(problem -> problem.title() + " (" + problem.slug() + ")"))
        .toList();
  }

  private static List<String> cells(ProgressTable.Row row, UiLanguage uiLanguage) {
    Member student = row.student();
    return Stream.concat(
            Stream.of(
                student.username(),
                student.displayName(),
                student.section(),
                Long.toString(row.solved())),
            row.cells().stream().map(cell -> text(cell, uiLanguage)))
        .toList();
  }

  private static String text(ProgressTable.Cell cell, UiLanguage uiLanguage) {
    Verdict verdict = cell.verdict();
    if (verdict != null) {
      return verdict.name();
    }
    return cell.tried() ? uiLanguage.say("progress.waiting") : "";
  }
}

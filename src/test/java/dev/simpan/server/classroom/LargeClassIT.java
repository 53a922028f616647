package dev.simpan.server.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The largest pages about a class, read by many at once from a server with the default heap. */
@Tag("full")
class LargeClassIT {
  private static final int READERS = 16;

  private static TestServer server;
  private static Client admin;

  /** 2,000 learners by 1,000 problems. The first 100 have tried the first 100, and solved half. */
  @BeforeAll
  static void start() throws IOException {
    server = new TestServer().forAccountsAlone().start();
    admin = Client.admin(server);
    List.of(
            """
            insert into account (username, display_name, section, password_hash, admin)
            select 'u' || 1000 + n, repeat('김', 60), '1반', '', false from generate_series(1, 2000) n
            """,
            "insert into problem (slug) select 'p' || 1000 + n from generate_series(1, 1000) n",
            """
            insert into revision (problem_id, number, status, created_at, title_en, title_ko, time_ms,
              memory_mib, output_mib, test_count, grading_key)
            select id, 1, 'PUBLISHED', now(), slug, slug, 1000, 256, 8, 0, '' from problem
            """,
            "update problem set published_id = (select id from revision where problem_id = problem.id)",
            """
            insert into submission (account_id, problem_id, revision_id, created_at, language,
              file_name, source, status, attempt, tests_done, verdict)
            select a.id, p.id, published_id, now(), 'java', '', '', 'DONE', 1, 0,
              case when slug > 'p1050' then 'AC' else 'WA' end
            from account a, problem p where username between 'u1001' and 'u1100' and slug <= 'p1100'
            """)
        .forEach(statement -> server.query(statement + " returning 1"));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void progressIsPagedBothWaysAndItsTotalsCountEverything() {
    String first = atOnce(() -> admin.get("/admin/progress?problems=2"));

    assertThat(first)
        .contains("u1100", ">p1031<", ">p1060<", ">50<", ">100 / 2000<")
        .doesNotContain("u1101", ">p1030<", ">p1061<");
    assertThat(admin.get("/admin/progress?students=99&problems=99").expect(200).text())
        .contains("u3000", ">p2000<");
  }

  @Test
  void theCsvHasEveryCell() {
    String section = "/admin/progress.csv?section=1%EB%B0%98";
    List<String> lines = atOnce(() -> admin.get(section)).lines().toList();

    assertThat(lines).hasSize(2001).doesNotHaveDuplicates();
    assertThat(lines.get(100))
        .startsWith("u1100,")
        .endsWith(",50" + ",WA".repeat(50) + ",AC".repeat(50) + ",".repeat(900));
  }

  @Test
  void theLargestRosterIsPreviewedAndItsSlipsAreRead() {
    // Each cell costs an object, and each & five characters of HTML.
    String row = "r%d,김" + "&".repeat(58) + ",a".repeat(97) + "\n";
    String text =
        IntStream.range(0, 2000)
            .mapToObj(row::formatted)
            .collect(Collectors.joining("", "id,name\n", ""));
    var roster = new Multipart().field("text", text);

    assertThat(atOnce(() -> admin.post("/admin/roster", roster))).contains("New accounts: 2000.");
    String slips = admin.post("/admin/roster/import", roster).expect(303).header("Location");

    assertThat(atOnce(() -> admin.get(slips))).contains("r1999");
    server.query("delete from account where username like 'r%' returning id");
  }

  private static String atOnce(Supplier<HttpReply> request) {
    var replies =
        IntStream.range(0, READERS)
            .mapToObj(i -> CompletableFuture.supplyAsync(request, task -> new Thread(task).start()))
            .toList();
    assertThat(replies).map(reply -> reply.join().status()).containsOnly(200);
    return replies.get(0).join().text();
  }
}

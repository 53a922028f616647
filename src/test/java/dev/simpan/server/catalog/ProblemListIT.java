package dev.simpan.server.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.TestServer;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ProblemListIT {
  private static final TestServer SERVER = TestServer.shared();
  private static final String SLUG = Doubling.create(Client.admin(SERVER)).slug();

  private final Client learner = Client.newLearner(SERVER);

  @Test
  void aSearchNeedsEveryWordInAnyCaseAndEitherLanguage() {
    String decomposed = Normalizer.normalize("두 배", Normalizer.Form.NFD);

    assertThat(slugs(search(" DOUBLING  " + SLUG))).containsExactly(SLUG);
    assertThat(slugs(search(decomposed + " " + SLUG))).containsExactly(SLUG);
    for (String query : List.of("battlefield " + SLUG, "%", "_", "\0", "\"><b>", "{a,b}\\")) {
      assertThat(search(query)).contains("No problem matches").doesNotContain("<b>");
    }
  }

  @Test
  void marksFollowOnesOwnSubmissions() {
    learner.judged(learner.submit(SLUG, "not Java"));
    assertThat(search(SLUG)).contains("Attempts: 1", "0 of 1 solved");
    assertThat(slugs(learner.get("/?unsolved=true&q=" + SLUG).text())).containsExactly(SLUG);

    learner.judged(learner.submit(SLUG, Doubling.RIGHT));
    assertThat(search(SLUG)).contains(">Solved<", "1 of 1 solved");
    assertThat(slugs(learner.get("/?unsolved=true&q=" + SLUG).text())).isEmpty();
    assertThat(Client.newLearner(SERVER).get("/?q=" + SLUG).text())
        .doesNotContain(">Solved<", "Attempts");
  }

  @Test
  void pagesHoldEveryMatchOnceAndKeepTheSearch() {
    List<String> copies =
        SERVER.query(
            """
            insert into problem (slug, published_id)
            select 'paged-' || 100 + n, published_id from problem, generate_series(0, %d) n
            where slug = '%s' returning slug
            """
                .formatted(ProblemSearch.PAGE_SIZE, SLUG));
    try {
      String first = search("paged");
      String last = learner.get("/?q=paged&page=99").text();

      assertThat(slugs(first)).isEqualTo(copies.subList(0, ProblemSearch.PAGE_SIZE));
      assertThat(first)
          .contains("q=paged&amp;tag=&amp;difficulty=0&amp;progress=ANY&amp;page=2")
          .doesNotContain("Previous");
      assertThat(slugs(last)).containsExactly(copies.get(ProblemSearch.PAGE_SIZE));
      assertThat(last).contains("Page 2 of 2", "page=1").doesNotContain("Next page");
    } finally {
      SERVER.query("delete from problem where slug like 'paged-%' returning id");
    }
  }

  private String search(String query) {
    return learner.get("/?q=" + URLEncoder.encode(query, UTF_8)).expect(200).text();
  }

  private static List<String> slugs(String page) {
    var links = Pattern.compile("href=\"/problems/([^\"]+)\"").matcher(page);
    return links.results().map(link -> link.group(1)).toList();
  }
}

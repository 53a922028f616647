package dev.simpan.server.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class SimilarityIT {
  private static final String COPY =
      "# by me\n" + TestCourse.ROUNDABOUT.replace("parts", "조각").replace("    ", "\t");

  @Test
  void eachViewerGetsThePairsOfTheirOwnLearnersAndTerms() {
    Client admin = Client.admin(TestServer.shared());
    var spring = TestCourse.create(admin);
    Client teacher = spring.teacher();
    String problem = spring.ownProblem();
    String week = spring.assign("week", TestCourse.terms(problem));
    Client author = spring.add("learner", "A");
    Client copier = spring.add("learner", "B");
    TestCourse.solve(author, problem, TestCourse.ROUNDABOUT);
    TestCourse.solve(spring.add("learner", "A"), problem, TestCourse.RIGHT);
    assertThat(pairs(teacher, week, false)).isEmpty();

    TestCourse.solve(copier, problem, COPY);
    JsonNode pairs = pairs(teacher, week, false);
    assertThat(pairs).hasSize(1);
    assertThat(pairs.at("/0/usernames"))
        .map(JsonNode::asText)
        .containsExactly(author.name(), copier.name());
    assertThat(pairs.at("/0/similarity").asDouble()).isGreaterThan(0.99);
    String page =
        "/assignments/week/similarity/"
            + pairs.at("/0/submissions/0")
            + "/"
            + pairs.at("/0/submissions/1");
    assertThat(
            Jsoup.parse(teacher.get(spring.page() + page).text())
                .select(".source .alike")
                .eachAttr("id"))
        .contains("A1", "B2")
        .doesNotContain("B1");
    Client assistant = spring.add("assistant", "A");
    assertThat(pairs(assistant, week, false)).isEmpty();
    assistant.get(spring.page() + page).expect(404);

    var autumn = new TestCourse(admin, teacher, Client.unique("autumn"));
    teacher
        .postForm(
            spring.page() + "/copy",
            Map.of("slug", autumn.slug(), "title", "Autumn", "start", "2030-09-02"))
        .expect(303);
    String again = autumn.assign("week", TestCourse.terms(problem));
    TestCourse.solve(autumn.add("learner", ""), problem, COPY);
    assertThat(pairs(teacher, again, false)).isEmpty();
    assertThat(pairs(teacher, again, true).findValuesAsText("earlierTerm"))
        .containsExactly(spring.slug(), spring.slug());
    assertThat(pairs(autumn.add("assistant", ""), again, true)).isEmpty();
  }

  private static JsonNode pairs(Client viewer, String assignment, boolean earlier) {
    JsonNode found =
        viewer.get(assignment + "/similarity?wait=60&earlier=" + earlier).expect(200).json();
    assertThat(found.path("status").asText()).isEqualTo("done");
    return found.path("pairs");
  }
}

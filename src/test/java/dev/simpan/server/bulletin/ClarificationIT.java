package dev.simpan.server.bulletin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Who reads a question, an answer and an announcement, and when. */
class ClarificationIT {
  private final TestCourse course = TestCourse.create(Client.admin(TestServer.shared()));
  private final Client teacher = course.teacher();
  private final Client asker = course.add("learner", "A");
  private final Client classmate = course.add("learner", "B");

  @Test
  void anAnswerReachesOneOrAllAndNamesTheAskerOnlyToTheirStaff() {
    String questions = course.assign("week", TestCourse.terms()) + "/questions";
    Client otherAssistant = course.add("assistant", "B");
    try (var teachersPage = teacher.events("/bulletin/events");
        var askersPage = asker.events("/bulletin/events")) {
      assertThat(teachersPage.next() + askersPage.next()).doesNotContain("news");
      String answer =
          questions
              + "/"
              + asker
                  .postJson(questions, Map.of("text", "Is <b>0</b> even?"))
                  .expect(201)
                  .json()
                  .path("id");
      assertThat(teachersPage.next()).contains("Unanswered questions: 1");
      assertThat(otherAssistant.get(questions).json().path("items")).isEmpty();
      otherAssistant.putJson(answer, Map.of("text", "No.")).problem(404);

      course.add("assistant", "A").putJson(answer, Map.of("text", "Yes.")).expect(200);
      assertThat(askersPage.next()).contains("Is &lt;b&gt;0", "Yes.");
      assertThat(classmate.get(questions).json().path("items")).isEmpty();

      teacher.putJson(answer, Map.of("text", "Yes, it is.", "audience", "all")).expect(200);
      for (Client reader : List.of(classmate, otherAssistant)) {
        assertThat(reader.get(questions).text())
            .contains("even?", "Yes, it is.")
            .doesNotContain(asker.name());
      }
      otherAssistant.putJson(answer, Map.of("text", "No.")).problem(403);
    }
  }

  @Test
  void anAnnouncementWaitsForThoseWhoComeLaterUntilTheyHaveReadIt() {
    var later = Map.of("B", Map.of("opensAt", TestCourse.in(9000)));
    String questions =
        course.assign("week", TestCourse.terms("homework", Map.of("sections", later)))
            + "/questions";
    long typo =
        teacher
            .postJson(questions, Map.of("text", "A typo"))
            .expect(201)
            .json()
            .path("id")
            .asLong();
    teacher.postJson(questions, Map.of("text", "Room 301", "audience", "unsealed")).expect(201);
    assertThat(asker.get("/").text()).contains("A typo", "Room 301");
    assertThat(classmate.get("/").text()).contains("Room 301").doesNotContain("A typo");
    classmate.postJson(questions, Map.of("text", "Early?")).problem(409);

    course
        .add("assistant", "A")
        .putJson(questions + "/" + typo, Map.of("text", "No typo"))
        .problem(403);
    asker.post("/bulletin/read/" + typo).expect(204);
    assertThat(asker.get("/").text()).contains("Room 301").doesNotContain("A typo");
    course.assign("week", TestCourse.terms());
    assertThat(classmate.get("/").text()).contains("A typo");
    classmate.get(course.page() + "/assignments/week/questions").expect(200);
    assertThat(classmate.get("/").text()).doesNotContain("A typo", "Room 301");
  }

  @Test
  void oneLearnerCannotFloodTheStaff() {
    String questions = course.assign("week", TestCourse.terms()) + "/questions";
    assertThat(asker.postJson(questions, Map.of("text", "x".repeat(4001))).problem(400))
        .contains("4000");
    asker.postJson(questions, Map.of("text", "For all", "audience", "all")).problem(403);
    IntStream.range(0, 5)
        .forEach(n -> asker.postJson(questions, Map.of("text", "Why?")).expect(201));
    assertThat(asker.postJson(questions, Map.of("text", "Why?")).problem(409))
        .contains("5 questions");
  }
}

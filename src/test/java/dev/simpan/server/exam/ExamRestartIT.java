package dev.simpan.server.exam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.Client;
import dev.simpan.server.TestCourse;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An exam on a server of its own, behind a proxy. */
@Tag("full")
class ExamRestartIT {
  @Test
  void aKillInMidExamLosesNoSubmissionOrDraftAndSignsNobodyOut() throws IOException {
    try (var server =
        new TestServer()
            .forAccountsAlone()
            .with("SIMPAN_SLOTS", "1")
            .with("SIMPAN_TRUSTED_PROXIES", "127.0.0.1")
            .start()) {
      var course = TestCourse.create(Client.admin(server));
      Client anywhere = course.add("learner", "");
      String problem = course.ownProblem();
      String exam =
          course.assign(
              "exam",
              TestCourse.terms("exam", Map.of("networks", List.of("192.0.2.0/24")), problem));
      Client inTheRoom = anywhere.withHeader("X-Forwarded-For", "192.0.2.7");
      anywhere.get("/problems/" + problem).expect(404);
      anywhere
          .withHeader("X-Forwarded-For", "192.0.2.7, 198.51.100.1")
          .get("/problems/" + problem)
          .expect(404);

      long account = Long.parseLong(TestCourse.accountOf(anywhere));
      inTheRoom
          .putJson(
              "/problems/" + problem + "/draft", Map.of("account", account, "code", "half done"))
          .expect(204);
      List<Long> sent =
          IntStream.range(0, 4)
              .mapToObj(
                  n ->
                      inTheRoom.submit(
                          problem,
                          "a.py",
                          "import time; time.sleep(0.3)\n" + TestCourse.RIGHT + "#" + n))
              .toList();
      server.stop("KILL");
      server.start();

      assertThat(sent).map(inTheRoom::verdict).containsOnly("AC");
      assertThat(inTheRoom.get("/problems/" + problem).expect(200).text()).contains("half done");
      assertThat(TestCourse.score(inTheRoom, exam).path("attempts").asInt()).isEqualTo(4);
      inTheRoom.get("/account").expect(403);
      assertThat(ExamIT.text(course.teacher(), course.page() + "/assignments/exam/proctor"))
          .contains("192.0.2.7", "198.51.100.1", "two places");
    }
  }
}

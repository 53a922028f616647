package dev.simpan.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.simpan.cli.ClientJar;
import dev.simpan.server.Client;
import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds each release from its commit, and sets its programs against today's. */
@Tag("full")
class ReleasedProgramsIT {
  private static final String SLUG = "battlefield";

  @ParameterizedTest
  @MethodSource("dev.simpan.release.Release#all")
  void itsHomeIsUpgradedUnderItsClient(Release release, @TempDir Path folder) throws Exception {
    Path checkout = release.build();
    Path examples = checkout.resolve("problems").resolve(SLUG).resolve("submissions");
    Path right = examples.resolve("accepted/Battlefield.java");
    try (var server = new TestServer().with("SIMPAN_SEARCH_SECONDS", "30")) {
      var learner = Client.newLearner(server.builtIn(checkout).start());
      var client = new ClientJar(server, folder);
      client.login(learner);
      long id = learner.submit(SLUG, Files.readString(right));
      JsonNode judged = learner.judged(id);
      JsonNode problem = learner.get("/api/v1/problems/" + SLUG).json();
      server.stop("TERM");

      server.builtIn(TestServer.ROOT).start();

      assertThat(JsonComparison.losses(judged, learner.judged(id))).isEmpty();
      assertThat(learner.get("/api/v1/problems/" + SLUG).json().path("testCount"))
          .isEqualTo(problem.path("testCount"));
      assertThat(client.submit(SLUG, right, 0)).containsSubsequence("1/", "AC: Accepted");
      assertThat(client.submit(SLUG, examples.resolve("wrong_answer/NoTurnWhenBlocked.java"), 1))
          .containsSubsequence("WA: Wrong answer", "Input", "Expected output", "Your output");
      assertThat(client.submit("nothing", right, 2)).contains("nothing");
      client.logout();
      client.login(learner);
    }
  }

  @ParameterizedTest
  @MethodSource("dev.simpan.release.Release#all")
  void itsExampleEngineGivesAScriptWhatItGave(Release release, @TempDir Path folder)
      throws Exception {
    Path checkout = release.build();
    String example = checkout.resolve("docs/example/rail").toString();
    String wraps =
        "n = int(input())\nkeys = input()\nprint((keys.count('R') - keys.count('L')) % n + 1)\n";
    String source = Files.writeString(folder.resolve("wraps.py"), wraps).toString();
    try (var command = new TestServer()) {
      assertThat(command.run("verify", example)).as(command::output).isZero();
      JsonNode today = judge(command, example, source);
      JsonNode released = judge(command.builtIn(checkout), example, source);

      assertThat(today.at("/explanation/mistake/id").asText()).isEqualTo("wraps-around");
      Stream.concat(Stream.of(released), released.path("tests").valueStream())
          .forEach(
              run -> ((ObjectNode) run).put("timeMs", "<number>").put("memoryKiB", "<number>"));
      for (String searched : List.of("input", "expected", "actual")) {
        released.withObject("/explanation").put(searched, "<string>");
      }
      assertThat(JsonComparison.losses(released, today)).isEmpty();
    }
  }

  private static JsonNode judge(TestServer command, String problem, String source)
      throws IOException {
    assertThat(command.run("judge", problem, source, "--json")).as(command::output).isOne();
    return new ObjectMapper().readTree(command.output());
  }
}

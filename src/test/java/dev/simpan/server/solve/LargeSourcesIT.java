package dev.simpan.server.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Source;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import dev.simpan.server.TestServer;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The largest of each page that shows a program, read by many at once with the default heap. */
@Tag("full")
class LargeSourcesIT {
  private static final int READERS = 16;
  private static final int MEBIBYTE = 1 << 20;
  private static final TestServer SERVER = TestServer.shared();
  private static final String SLUG = withTenSamples();
  private static final String PAGE = "/problems/" + SLUG;

  private final Client learner = Client.newLearner(SERVER);

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\"", "&&&&&&&&&\n"})
  void aSubmissionAndItsEditor(String padding) throws Exception {
    long id = submit(largest(padding));

    readAtOnce(() -> learner.get("/submissions/" + id).expect(200), 8 * Source.MAX_BYTES);
    readAtOnce(() -> learner.get(PAGE + "?from=" + id).expect(200), 8 * Source.MAX_BYTES);
  }

  @Test
  void aDiffInWhichEveryLineChanged() throws Exception {
    submit(largest("\"".repeat(52) + "\n"));
    long id = submit(largest("&".repeat(52) + "\n"));

    readAtOnce(() -> learner.get("/submissions/" + id + "/diff").expect(200), 4 * MEBIBYTE);
  }

  @Test
  void aRefusedFormOfTheLargestSize() throws Exception {
    var form = new Multipart().field("code", "가" + "&".repeat(4 * MEBIBYTE - 1000));

    readAtOnce(() -> learner.post(PAGE, form).expect(413), 3 * MEBIBYTE);
  }

  @Test
  void aRunOnTheLargestInput() throws Exception {
    var form = python(largest("\"")).field("on", "input").field("input", "&".repeat(MEBIBYTE));

    readRunAtOnce(PAGE, form);
  }

  @Test
  void aRunThatFloodsBothOutputsOfEverySample() throws Exception {
    String flood =
        "import sys\nfor out in sys.stdout, sys.stderr: print('가' + '\"' * 70000, file=out)";

    readRunAtOnce(PAGE, python(flood).field("on", "samples"));
  }

  @Test
  void aRunWhoseReplayHasTheMostRows() throws Exception {
    String game = "100 2\n@.\n" + "..\n".repeat(98) + ".M\n" + "RL".repeat(999);
    var form =
        python("print()").field("on", "input").field("input", game + "\n100 2 Boss 9 9 9 9\n");

    assertThat(readRunAtOnce("/problems/rpg-extreme", form)).contains("<replay-player");
  }

  /** Gives the page, once it and its stream have been read. */
  private String readRunAtOnce(String problem, Multipart form) throws Exception {
    String page = learner.post(problem + "/runs", form).expect(303).header("Location");
    String events = "/runs/" + page.substring(page.indexOf('=') + 1) + "/events";
    learner.get(events).expect(200);

    readAtOnce(() -> learner.get(events).expect(200), 4 * MEBIBYTE);
    readAtOnce(() -> learner.get(page).expect(200), 4 * MEBIBYTE);
    return learner.get(page).text();
  }

  private static void readAtOnce(Callable<HttpReply> read, int maxBytes) throws Exception {
    var readers = Executors.newFixedThreadPool(READERS);
    try {
      for (var reply : readers.invokeAll(Collections.nCopies(READERS, read))) {
        assertThat(reply.get().response().body().length).isLessThan(maxBytes);
      }
    } finally {
      readers.shutdownNow();
    }
  }

  private long submit(String source) {
    var sent = learner.post("/api/v1/problems/" + SLUG + "/submissions", python(source));
    return learner.judged(sent.expect(202).json().path("id").asLong()).path("id").asLong();
  }

  private static Multipart python(String source) {
    return new Multipart().file("source", "main.py", source);
  }

  /** With one Korean letter, Java needs two bytes for each character of the whole page. */
  private static String largest(String padding) {
    return "#가" + padding.repeat((Source.MAX_BYTES - 4) / padding.length());
  }

  private static String withTenSamples() {
    var files = Doubling.files();
    for (int sample = 2; sample <= 10; sample++) {
      files.put("data/sample/" + sample + ".in", 10 * sample + "\n");
    }
    return Doubling.create(Client.admin(SERVER), files).slug();
  }
}

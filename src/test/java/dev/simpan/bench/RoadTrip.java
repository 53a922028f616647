package dev.simpan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.CourseProblems;
import dev.simpan.server.Client;
import dev.simpan.server.Doubling;
import dev.simpan.server.Multipart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.TreeMap;

/**
 * A problem of the tests' course, brought to 20 tests with seeded road maps of up to 1,200 towns.
 */
final class RoadTrip {
  static final String SLUG = "road-trip";

  private static final int ADDED_TESTS = 11;

  private RoadTrip() {}

  static void publish(Client admin) throws IOException {
    Path folder = CourseProblems.FOLDER.resolve(SLUG);
    var files = new TreeMap<String, String>();
    try (var found = Files.walk(folder)) {
      for (Path file : found.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    files
        .keySet()
        .removeIf(name -> name.matches("(submissions/wrong_answer/|uncaught/|rules|simpan).*"));

    admin
        .post(
            "/api/v1/problems",
            new Multipart().field("slug", SLUG).file("package", "a.zip", Doubling.zip(files)))
        .expect(202);
    assertThat(admin.settled(SLUG, 1).path("errors")).isEmpty();
    admin.publish(SLUG, 1).expect(200);
    var maps = new TreeMap<String, String>();
    var random = new Random(1);
    for (int i = 1; i <= ADDED_TESTS; i++) {
      maps.put("map" + i + ".in", map(10 * i * i, random));
    }
    admin.publish(SLUG, new Doubling(admin, SLUG).upload(maps)).expect(200);
    assertThat(admin.get("/api/v1/problems/" + SLUG).json().path("testCount").asInt())
        .isEqualTo(20);
  }

  /** Each town has a road to the one before it, and from the third on to an earlier one too. */
  private static String map(int towns, Random random) {
    var text = new StringBuilder(towns + " " + (2 * towns - 3) + "\n");
    for (int town = 2; town <= towns; town++) {
      text.append("%d %d %d\n".formatted(town - 1, town, 1 + random.nextInt(1_000_000_000)));
      if (town > 2) {
        text.append(
            "%d %d %d\n"
                .formatted(1 + random.nextInt(town - 2), town, 1 + random.nextInt(1_000_000_000)));
      }
    }
    return text.toString();
  }
}

package dev.simpan.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A tiny problem for tests that change one: print twice a number from 0 to 1000. */
public record Doubling(Client admin, String slug) {
  public static final String RIGHT = solution("2 * n");

  /** Passes the tests that the problem starts with, which are 1 (the sample), 2 and 3. */
  public static final String WRONG_FROM_100 = solution("n < 100 ? 2 * n : -1");

  /** Right, and takes a second for each test. */
  public static final String SLOW =
      RIGHT.replace("args) {", "args) throws Exception { Thread.sleep(1000);");

  public static String solution(String answer) {
    return """
        public class Main {
          public static void main(String[] args) {
            int n = new java.util.Scanner(System.in).nextInt();
            System.out.println(%s);
          }
        }
        """
        .formatted(answer);
  }

  /** The files of its package. */
  public static Map<String, String> files() {
    var files = new TreeMap<String, String>();
    files.put(
        "problem.yaml",
        """
        problem_format_version: 2025-09
        name: {en: Doubling, ko: 두 배}
        uuid: 0b1f6c1e-51a4-4d0c-9a57-3a1c5f0e7d21
        limits: {time_limit: 2, memory: 256}
        """);
    files.put("simpan.yaml", "engine: doubling.DoublingEngine\ncomparison: lines\n");
    files.put("statement/problem.en.md", "Print $2n$.\n");
    files.put("statement/problem.ko.md", "$2n$을 출력하세요.\n");
    files.put(
        "engine/DoublingEngine.java",
        """
        package doubling;
        import dev.simpan.engine.*;
        public class DoublingEngine implements Engine<Integer> {
          public Integer parse(String input) throws InvalidInputException {
            if (!input.matches("(1000|[0-9]{1,3})\\n")) {
              throw new InvalidInputException(1, new Text("n is 0 to 1000", "n은 0~1000입니다"));
            }
            return Integer.valueOf(input.strip());
          }
          public String solve(Integer n) {
            return 2 * n + "\\n";
          }
          public java.util.Optional<String> generate(long seed, int size) {
            return java.util.Optional.of(new java.util.Random(seed).nextInt(10 * size + 1) + "\\n");
          }
        }
        """);
    files.put("submissions/accepted/Main.java", RIGHT);
    files.put("data/sample/1.in", "1\n");
    files.put("data/secret/two.in", "2\n");
    files.put("data/secret/three.in", "3\n");
    return files;
  }

  /** Makes it the one bundled problem, {@code doubling}, of a server with this root. */
  public static void bundleInto(Path root) throws IOException {
    for (var entry : files().entrySet()) {
      Path file = root.resolve("problems/doubling").resolve(entry.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, entry.getValue());
    }
  }

  /** Imports and publishes a copy under a slug of its own. */
  public static Doubling create(Client admin) {
    return create(admin, files());
  }

  public static Doubling create(Client admin, Map<String, String> files) {
    String slug = Client.unique("doubling");
    var form = new Multipart().field("slug", slug).file("package", "doubling.zip", zip(files));
    admin.post("/api/v1/problems", form).expect(202);
    var revision = admin.settled(slug, 1);
    assertThat(revision.path("errors")).isEmpty();
    admin.publish(slug, 1).expect(200);
    return new Doubling(admin, slug);
  }

  public static byte[] zip(Map<String, String> files) {
    return zip(files, UTF_8);
  }

  public static byte[] zip(Map<String, String> files, Charset names) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes, names)) {
      for (var file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Uploads loose files, waits for the preview, and gives the revision's number. */
  public int upload(Map<String, String> files) {
    var form = new Multipart();
    files.forEach((name, content) -> form.file("files", name, content));
    var begun = admin.post("/api/v1/problems/" + slug + "/revisions", form).expect(202);
    return admin.settled(slug, begun.json().path("revision").asInt()).path("revision").asInt();
  }

  /** Posts a form below the problem's admin page, waits for the preview, and gives the number. */
  public int change(String path, Multipart form) {
    String location = admin.post(page() + path, form).expect(303).header("Location");
    int revision = Integer.parseInt(location.substring(location.lastIndexOf('/') + 1));
    admin.settled(slug, revision);
    return revision;
  }

  public String page() {
    return "/admin/problems/" + slug;
  }
}

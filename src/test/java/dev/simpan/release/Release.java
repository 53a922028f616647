package dev.simpan.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A released commit, and the folder that holds what was recorded from it. */
record Release(Path folder) {
  static List<Release> all() throws IOException {
    try (var folders = Files.list(TestServer.ROOT.resolve("src/test/resources/releases"))) {
      return folders.filter(Files::isDirectory).sorted().map(Release::new).toList();
    }
  }

  String commit() {
    return folder.getFileName().toString();
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /** A checkout of the commit, built. It is kept below {@code target} for the next run. */
  Path build() throws IOException, InterruptedException {
    Path checkout = TestServer.ROOT.resolve("target/releases").resolve(commit());
    Path built = checkout.resolve("built");
    if (!Files.exists(built)) {
      Path archive = Files.createDirectories(checkout).resolve("sources.tar");
      run(TestServer.ROOT, "git", "archive", "--output=" + archive, commit());
      run(checkout, "tar", "--extract", "--file=" + archive);
      run(checkout, "mvn", "--batch-mode", "--quiet", "-Dquick", "-Dmaven.test.skip", "package");
      Files.createFile(built);
    }
    return checkout;
  }

  private static void run(Path folder, String... command) throws IOException, InterruptedException {
    var process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s said:%n%s", List.of(command), output).isZero();
  }

  @Override
  public String toString() {
    return commit();
  }
}

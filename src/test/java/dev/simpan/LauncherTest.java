package dev.simpan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a checkout of its own, where apt-get, Maven and Java only note their calls. */
class LauncherTest {
  private static final Path ROOT = Path.of(System.getProperty("simpan.root"));
  private static final String TOOLS =
      "bash cat cp cut dirname env find flock id locale mkdir mv readlink rm sed sha256sum sort tee uname xargs";

  @TempDir Path folder;
  private Path checkout;
  private Path bin;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = Files.createDirectory(folder.resolve("my checkout"));
    bin = Files.createDirectory(folder.resolve("bin"));
    for (String name : List.of("setup", ".mvn", "migrations", "sandbox", "src/main")) {
      Files.createDirectories(checkout.resolve(name));
    }
    for (String name : List.of("simpan", "pom.xml", "setup/install.sh", "setup/build.sh")) {
      Files.copy(ROOT.resolve(name), checkout.resolve(name));
    }
    Files.writeString(checkout.resolve("setup/packages"), "run bubblewrap command -v bwrap\n");
    for (String tool : TOOLS.split(" ")) {
      Path installed = Path.of("/usr/bin", tool);
      Files.createSymbolicLink(
          bin.resolve(tool), Files.exists(installed) ? installed : Path.of("/bin", tool));
    }
    program("java", "echo \"java ${*: -2}\"");
    program("mvn", "echo '[INFO] --- plugin:1:built (default) ---'; mkdir -p target/quarkus-app");
    program("sudo", "[[ $1 == -n ]] || \"$@\"");
  }

  @Test
  void itBuildsOnlyWhenASourceHasChanged() throws Exception {
    program("bwrap", "");
    assertThat(launch(0)).containsSubsequence("built", "java judge two words");
    assertThat(launch(0)).isEqualTo("java judge two words\n");
    Files.writeString(checkout.resolve("src/main/New.java"), "");
    assertThat(launch(0)).contains("built");
  }

  @Test
  void aFailedBuildShowsItsErrorAndIsTriedAgain() throws Exception {
    program("bwrap", "");
    program("mvn", "mkdir -p target/quarkus-app; echo '[ERROR] no network'; exit 1");
    assertThat(launch(2)).contains("no network").doesNotContain("java judge");
    assertThat(launch(2)).contains("no network");
  }

  @Test
  void itInstallsWhatIsMissing() throws Exception {
    program(
        "apt-get",
        "echo \"apt-get ${*: -1}\"; [[ $* == *install* ]] && cp \"$0\" \"${0%/*}/bwrap\"");
    assertThat(launch(0)).containsSubsequence("apt-get update", "apt-get bubblewrap", "java judge");
  }

  @Test
  void withoutAptItSaysWhatToInstall() throws Exception {
    assertThat(launch(2)).contains("bubblewrap", "your package manager").doesNotContain("built");
  }

  private void program(String name, String script) throws IOException {
    Path file = Files.writeString(bin.resolve(name), "#!/bin/bash\n" + script + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  /** From another folder, and with no terminal. */
  private String launch(int expectedStatus) throws IOException, InterruptedException {
    var builder = new ProcessBuilder(checkout.resolve("simpan").toString(), "judge", "two words");
    builder.directory(new File("/")).redirectErrorStream(true).environment().clear();
    builder.environment().put("PATH", bin.toString());
    var process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(expectedStatus);
    return output;
  }
}

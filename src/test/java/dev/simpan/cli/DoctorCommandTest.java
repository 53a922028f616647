package dev.simpan.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each fault is a real one, staged in a namespace around the command. */
class DoctorCommandTest {
  private static final String AS_ORDINARY_USER =
      "bwrap --dev-bind / / --unshare-user --uid 1000 --gid 1000";

  private static final String WITHOUT_NAMESPACES = AS_ORDINARY_USER + " --disable-userns";

  private record Ran(int status, String output) {}

  private static Ran simpan(String around, String... arguments) throws Exception {
    var command = new ArrayList<>(List.of(around.split(" ")));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Duser.language=en"));
    command.add("-Dsimpan.root=" + System.getProperty("simpan.root"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Simpan.class.getName()));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ran(process.waitFor(), output);
  }

  @Test
  void aSoundHostHasItsModeAndLanguagesNamed() throws Exception {
    Ran ran = simpan("env SIMPAN_CGROUPS=off", "doctor");

    assertThat(ran.output())
        .contains(
            "Boxes work",
            "[weaker] No cgroup",
            "Java ",
            "C++ (g++",
            "Python 3 (",
            "This host can judge")
        .doesNotContain("FAULT");
    assertThat(ran.status()).isZero();
  }

  @Test
  void aMissingCompilerIsAFault() throws Exception {
    Ran ran =
        simpan(
            AS_ORDINARY_USER + " --ro-bind /dev/null " + Path.of("/usr/bin/g++").toRealPath(),
            "doctor");

    assertThat(ran.output()).contains("[FAULT]  C++ does not work", "apt-get install", "C (gcc");
    assertThat(ran.status()).isEqualTo(1);
  }

  @Test
  void blockedNamespacesAreAFaultAndNothingIsJudged() throws Exception {
    Ran doctor = simpan(WITHOUT_NAMESPACES, "doctor");
    assertThat(doctor.output()).contains("[FAULT]", "namespaces", "nothing is run");
    assertThat(doctor.status()).isEqualTo(1);

    Path source =
        Path.of(System.getProperty("simpan.root"), "src/test/resources/probes/Probe.java");
    Ran judge = simpan(WITHOUT_NAMESPACES, "judge", "battlefield", source.toString());
    assertThat(judge.output()).contains("namespaces");
    assertThat(judge.status()).isEqualTo(2);
  }

  @Test
  void rootWithNoOtherUserToBecomeIsAFault() throws Exception {
    Ran ran = simpan("bwrap --dev-bind / / --unshare-user --uid 0 --gid 0", "doctor");

    assertThat(ran.output()).contains("[FAULT]", "Start it as an ordinary user");
  }
}

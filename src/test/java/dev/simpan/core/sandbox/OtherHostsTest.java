package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.sandbox.files.FileTrees;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sandbox's tests again, on the kinds of host that this one is not. */
@Tag("full")
class OtherHostsTest {
  private static final int ORDINARY_USER = 60901;
  private static final List<String> PROBES =
      List.of(
          "ContainmentTest",
          "ExhaustionTest",
          "MeasurementTest",
          "DisturbanceTest",
          "WaitingBoxTest");

  @Test
  void asAnOrdinaryUserWithNoCgroup(@TempDir Path folder) throws Exception {
    var command = new ArrayList<>(List.of("env", "-C", "/", "SIMPAN_CGROUPS=off"));
    if (Host.isRoot()) {
      Collections.addAll(
          command,
          "setpriv",
          "--reuid=" + ORDINARY_USER,
          "--regid=" + ORDINARY_USER,
          "--clear-groups");
    }
    command.addAll(suite(folder, List.of()));
    command.addAll(PROBES);
    Collections.addAll(
        command, "RunTest", "ServiceBoxTest", "CleanUpTest", "CompilerContainmentTest");

    assertThat(Host.run(command)).contains("accounting POLLING, root false", Suite.PASSED);
  }

  @Test
  void onCgroupV2DelegatedToAnOrdinaryUser(@TempDir Path folder, @TempDir Path scratch)
      throws Exception {
    var command = nativeSuite(folder);
    command.addAll(PROBES);

    assertThat(Guest.run(command, ORDINARY_USER, folder, scratch))
        .contains("accounting CGROUP_V2, root false", Suite.PASSED);
  }

  @Test
  void onCgroupV2AsRoot(@TempDir Path folder, @TempDir Path scratch) throws Exception {
    var command = nativeSuite(folder);
    command.add("ExhaustionTest");

    assertThat(Guest.run(command, 0, folder, scratch))
        .contains("accounting CGROUP_V2, root true", Suite.PASSED);
  }

  private static List<String> nativeSuite(Path folder) throws Exception {
    Path probe = folder.resolve("probe");
    FileTrees.copyAsPublic(NativeProber.binary(), probe);
    return suite(
        folder,
        List.of("-D" + NativeProber.PREBUILT + "=" + probe, "-D" + Probers.NATIVE_ONLY + "=true"));
  }

  /** Another user may not be able to read the checkout or Maven's jars, so they are copied. */
  private static List<String> suite(Path folder, List<String> properties) throws Exception {
    Host.opened(folder);
    var classPath = new ArrayList<String>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      // Leaves out the server's libraries, some of which would join in through service loaders.
      boolean needed =
          entry.matches(
              ".*/(asm|junit|opentest4j|assertj|byte-buddy|awaitility|hamcrest|jackson|snakeyaml|commons)[^/]*\\.jar");
      if (needed || Files.isDirectory(Path.of(entry))) {
        Path copy = folder.resolve(classPath.size() + (needed ? ".jar" : ""));
        FileTrees.copyAsPublic(Path.of(entry), copy);
        classPath.add(copy.toString());
      }
    }
    var command =
        new ArrayList<>(
            List.of(Host.JAVA, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:+UseSerialGC"));
    command.addAll(properties);
    Collections.addAll(
        command, "-cp", String.join(File.pathSeparator, classPath), Suite.class.getName());
    return command;
  }
}

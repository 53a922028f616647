package dev.simpan.core.language.jvm;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.TestSandbox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;

/** Gets a program past the allowlist, to try the box that stands behind it. */
public final class UnlistedProgram {
  private UnlistedProgram() {}

  public static HostedProgram.Epilogue runShared(
      Path folder, String mainClass, byte[] input, RunLimits limits) throws Exception {
    var classes = new HashMap<String, byte[]>();
    try (var files = Files.newDirectoryStream(folder, "*.class")) {
      for (Path file : files) {
        classes.put(file.getFileName().toString().replace(".class", ""), Files.readAllBytes(file));
      }
    }
    var boxes =
        new JvmBoxes(
            TestSandbox.get(), Jdk.at(ToolchainSettings.oneShot(System.getenv()).javaHome()));
    BoxSpec spec =
        boxes.sharedHost(JvmBoxes.sharedHeapMiB(limits.memoryMiB()), JvmBoxes.Extras.NONE);
    try (var host = TestSandbox.get().service(spec)) {
      return host.call(
          BoxLimits.of(limits.time(), 2 * limits.outputBytes()),
          Priority.SUBMISSION,
          new HostedProgram(mainClass, classes).runOn(input, (int) limits.outputBytes()));
    }
  }
}

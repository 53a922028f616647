package dev.simpan.core.sandbox;

import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** probe.c straight in a box, with no toolchain between the test and the sandbox. */
final class NativeProber extends Prober {
  /** Names a binary that is already built, for a host too slow to compile. */
  static final String PREBUILT = "simpan.probe";

  static final String IN_BOX = "/probe";

  private static @Nullable Path binary;

  private final Sandbox sandbox;

  NativeProber(Sandbox sandbox) {
    super("native, " + sandbox.report().accounting());
    this.sandbox = sandbox;
  }

  static synchronized Path binary() throws Exception {
    if (binary == null && System.getProperty(PREBUILT) != null) {
      binary = Path.of(System.getProperty(PREBUILT));
    } else if (binary == null) {
      Path source = source("probe.c");
      Path built = source.resolveSibling("probe");
      Host.run(List.of("gcc", "-O1", "-w", "-pthread", "-o", built.toString(), source.toString()));
      binary = built;
    }
    return binary;
  }

  static BoxSpec spec() throws Exception {
    return BoxSpec.of(List.of(IN_BOX)).withMount(new Mount(binary(), IN_BOX));
  }

  /** The probe as a launcher that burns so long before it is ready. */
  static BoxSpec launcher(int startUpMs) throws Exception {
    return BoxSpec.of(List.of(IN_BOX, Integer.toString(startUpMs))).withMounts(spec().mounts());
  }

  @Override
  Probed run(Path input, Path output, RunLimits limits) throws Exception {
    var request =
        BoxRequest.of(
            spec().withMemoryMiB(limits.memoryMiB()),
            BoxLimits.of(limits.time(), limits.outputBytes()));
    BoxResult result =
        sandbox.run(request.withInput(input).withOutput(output), Priority.SUBMISSION);
    Outcome outcome =
        switch (result.ending()) {
          case EXITED, SIGNALED -> result.succeeded() ? Outcome.OK : Outcome.RE;
          case CPU_LIMIT, WALL_LIMIT -> Outcome.TLE;
          case MEMORY_LIMIT -> Outcome.MLE;
          case OUTPUT_LIMIT -> Outcome.OLE;
        };
    return new Probed(outcome, printed(output), result.cpu().toMillis(), result.memoryKiB());
  }

  @Override
  List<String> command() throws Exception {
    return List.of(binary().toString());
  }
}

package dev.simpan.core.language.jvm;

import dev.simpan.core.language.jvm.JvmBoxes.Extras;
import dev.simpan.core.language.program.BoxedFiles;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.files.WorkFolder;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The classes that a typical solution needs, parsed once into a file that every launcher maps. That
 * saves each JVM time and memory. It is made from a run of the judge's own code, never a learner's,
 * and anew by each process, so that it can never be stale.
 */
public final class ClassArchive implements AutoCloseable {
  private static final String FOLDER = "/archive";
  private static final String OUT = "/tmp/out";
  private static final int HEAP_MIB = 256;
  private static final int SCRATCH_MIB = 128;
  private static final int ERROR_EXCERPT_BYTES = 1000;
  private static final BoxLimits LIMITS = BoxLimits.of(Duration.ofSeconds(60), 1 << 20);

  /** A JVM records what it loads, and a second one turns the record into the archive. */
  private record Format(List<String> record, List<String> create, String use) {}

  private static final Format CLASS_DATA_SHARING =
      new Format(
          List.of("-XX:DumpLoadedClassList=" + OUT + "/record"),
          List.of(
              "-Xshare:dump",
              "-XX:SharedClassListFile=" + FOLDER + "/record",
              "-XX:SharedArchiveFile=" + OUT + "/classes"),
          "-XX:SharedArchiveFile=" + FOLDER + "/classes");

  /** Also holds the classes linked, and lambdas resolved. */
  private static final Format AHEAD_OF_TIME =
      new Format(
          List.of("-XX:AOTMode=record", "-XX:AOTConfiguration=" + OUT + "/record"),
          List.of(
              "-XX:AOTMode=create",
              "-XX:AOTConfiguration=" + FOLDER + "/record",
              "-XX:AOTCache=" + OUT + "/classes"),
          "-XX:AOTCache=" + FOLDER + "/classes");

  private static final int FIRST_JDK_AHEAD_OF_TIME = 25;

  private final Sandbox sandbox;
  private final JvmBoxes boxes;
  private final Format format;
  private volatile Extras extras = Extras.NONE;
  private volatile @Nullable WorkFolder folder;

  public ClassArchive(Sandbox sandbox, Jdk jdk, JvmBoxes boxes) {
    this.sandbox = sandbox;
    this.boxes = boxes;
    this.format = jdk.feature() >= FIRST_JDK_AHEAD_OF_TIME ? AHEAD_OF_TIME : CLASS_DATA_SHARING;
  }

  /** What makes a JVM use the archive: nothing, until it is built. */
  Extras extras() {
    return extras;
  }

  /** Builds it once, from a launcher that runs the given program. */
  void build(byte[] handover) throws IOException, InterruptedException {
    WorkFolder made = sandbox.newFolder();
    folder = made;
    Path files = made.path();
    var mount = new Mount(files, FOLDER);
    BoxSpec recording = boxes.launcher(HEAP_MIB, true, new Extras(format.record(), List.of()));
    run(request(recording).withHandover(handover), files);
    run(
        request(boxes.launcher(HEAP_MIB, false, new Extras(format.create(), List.of(mount)))),
        files);
    Files.delete(files.resolve("record"));
    made.seal();
    extras = new Extras(List.of(format.use()), List.of(mount));
  }

  private static BoxRequest request(BoxSpec spec) {
    return BoxRequest.of(spec.withScratchMiB(SCRATCH_MIB), LIMITS);
  }

  private void run(BoxRequest request, Path files) throws IOException, InterruptedException {
    BoxResult result = sandbox.run(request.withKeptFiles(files), Priority.BACKGROUND);
    if (!result.succeeded()) {
      throw new IOException(
          "No class-data archive: %s %s"
              .formatted(result.ending(), SafeText.of(result.errors(), ERROR_EXCERPT_BYTES)));
    }
    BoxedFiles.open(files);
  }

  @Override
  public void close() {
    WorkFolder made = folder;
    if (made != null) {
      made.close();
    }
  }
}

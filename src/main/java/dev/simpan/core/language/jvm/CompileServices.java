package dev.simpan.core.language.jvm;

import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.program.CompileLimits;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.ServicePool;
import dev.simpan.core.sandbox.ServiceStoppedException;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.util.List;

/** The warm javac processes, each in its box. */
public final class CompileServices implements AutoCloseable {
  private static final int SLOTS_PER_KEPT_SERVICE = 4;
  private static final int ERROR_EXCERPT_BYTES = 1000;

  private final ServicePool pool;
  private final CompileLimits limits;

  private record Answer(JavacReply reply, boolean worn) {}

  public CompileServices(Sandbox sandbox, JvmBoxes boxes, CompileLimits limits) {
    int kept = Math.max(1, sandbox.slots().count() / SLOTS_PER_KEPT_SERVICE);
    this.pool = sandbox.services(boxes.compiler(), kept);
    this.limits = limits;
  }

  JavacReply compile(
      List<SourceFile> sources, boolean library, List<String> rewrite, Priority priority)
      throws IOException, InterruptedException {
    try {
      return pool.call(
              limits.forBox(),
              priority,
              (toBox, fromBox) -> {
                JavacReply.ask(toBox, sources, library, rewrite);
                return new Answer(JavacReply.read(fromBox), fromBox.readBoolean());
              },
              Answer::worn)
          .reply();
    } catch (ServiceStoppedException e) {
      BoxResult end = e.result();
      return limits
          .exceededBy(end.ending())
          .map(JavacReply.GaveUp::new)
          .orElseThrow(
              () ->
                  new IOException(
                      "The compile service died: " + SafeText.of(end.errors(), ERROR_EXCERPT_BYTES),
                      e));
    }
  }

  @Override
  public void close() {
    pool.close();
  }
}

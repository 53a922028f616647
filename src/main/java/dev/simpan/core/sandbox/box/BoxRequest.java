package dev.simpan.core.sandbox.box;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One run of one program.
 *
 * @param input its stdin, or null for none
 * @param output where its stdout goes, or null for {@link BoxResult#output()}
 * @param handover if present, the command is a trusted launcher, and this is what it gets once it
 *     is ready. The clock starts then. {@code sandbox/supervisor/README.md} has the handshake
 * @param keptFiles where the regular files below {@code /tmp/out} are copied if the program exits
 * @param interlocutor takes the place of the input
 */
public record BoxRequest(
    BoxSpec spec,
    BoxLimits limits,
    @Nullable Path input,
    @Nullable Path output,
    @Nullable ByteBuffer handover,
    @Nullable Path keptFiles,
    @Nullable Interlocutor interlocutor) {

  public static BoxRequest of(BoxSpec spec, BoxLimits limits) {
    return new BoxRequest(spec, limits, null, null, null, null, null);
  }

  public BoxRequest withInput(Path input) {
    return new BoxRequest(spec, limits, input, output, handover, keptFiles, interlocutor);
  }

  public BoxRequest withOutput(Path output) {
    return new BoxRequest(spec, limits, input, output, handover, keptFiles, interlocutor);
  }

  public BoxRequest withHandover(byte[] bytes) {
    var frozen = ByteBuffer.wrap(bytes.clone()).asReadOnlyBuffer();
    return new BoxRequest(spec, limits, input, output, frozen, keptFiles, interlocutor);
  }

  public BoxRequest withKeptFiles(Path folder) {
    return new BoxRequest(spec, limits, input, output, handover, folder, interlocutor);
  }

  public BoxRequest withInterlocutor(Interlocutor other) {
    return new BoxRequest(spec, limits, null, output, handover, keptFiles, other);
  }

  public BoxRequest withLimits(BoxLimits others) {
    return new BoxRequest(spec, others, input, output, handover, keptFiles, interlocutor);
  }
}

package dev.simpan.core.sandbox.box;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a run did. The program wrote the four byte arrays, and had no say in the rest.
 *
 * @param exitCode 0 unless it {@link Ending#EXITED}
 * @param signal 0 unless it was {@link Ending#SIGNALED}
 * @param memoryKiB its peak resident memory, less what its launcher held when the clock started
 * @param output empty if the request named a file for it
 * @param errors the first 64 KiB of stderr
 * @param errorsTail the last 8 KiB of stderr
 * @param notes the first 64 KiB that a launcher wrote apart from stdout
 * @param parting null unless it had an interlocutor, and that ended by itself
 */
@SuppressWarnings("ArrayRecordComponent") // Results are read, never compared.
public record BoxResult(
    Ending ending,
    int exitCode,
    int signal,
    Duration cpu,
    Duration wall,
    long memoryKiB,
    byte[] output,
    byte[] errors,
    byte[] errorsTail,
    byte[] notes,
    Interlocutor.@Nullable Parting parting) {

  public boolean succeeded() {
    return ending == Ending.EXITED && exitCode == 0;
  }

  public BoxResult with(Interlocutor.Parting other) {
    return new BoxResult(
        ending, exitCode, signal, cpu, wall, memoryKiB, output, errors, errorsTail, notes, other);
  }
}

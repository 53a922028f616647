package dev.simpan.core.sandbox.supervisor;

import dev.simpan.core.sandbox.host.FullDisk;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * A file that a box fills. When the disk runs short it keeps only its start and drops the rest, so
 * an endless printer still reaches its output limit, and leaves room for its neighbours.
 */
public final class OutputFile extends OutputStream {
  /** As much as anyone is shown of a failed run. */
  private static final int KEPT_BYTES = 64 << 10;

  private static final int BYTES_BETWEEN_LOOKS = 256 << 10;

  private final Path path;
  private final OutputStream file;
  private long sinceLook;
  private volatile @Nullable IOException shortage;

  public OutputFile(Path path, OpenOption... options) throws IOException {
    this.path = path;
    this.file = Files.newOutputStream(path, options);
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (shortage != null) {
      return;
    }
    try {
      sinceLook += length;
      if (sinceLook > BYTES_BETWEEN_LOOKS) {
        sinceLook = 0;
        FullDisk.requireRoom(path, BYTES_BETWEEN_LOOKS);
      }
      file.write(bytes, offset, length);
    } catch (IOException e) {
      if (!FullDisk.caused(e)) {
        throw e;
      }
      shortage = e;
      try (var channel = FileChannel.open(path, StandardOpenOption.WRITE)) {
        channel.truncate(KEPT_BYTES);
      }
    }
  }

  /** Fails if anything was dropped. */
  public void requireWhole() throws IOException {
    IOException cause = shortage;
    if (cause != null) {
      throw cause;
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}

package dev.simpan.core.problem.archive;

import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * The zip library loads an archive's whole directory into the heap, and the count that an archive
 * declares can lie. So the directory's records are first counted in one pass over the raw bytes.
 */
final class DirectoryScan {
  private static final int RECORD_SIGNATURE = 0x02014B50;
  private static final int RECORD_BYTES = 46;
  private static final int NAME_LENGTH_AT = 28;
  private static final int EXTRA_LENGTH_AT = 30;
  private static final int COMMENT_LENGTH_AT = 32;
  private static final long MAX_DIRECTORY_BYTES = 16 << 20;

  /** Folders have records too. The exact count of files follows once the archive is open. */
  private static final int RECORDS_PER_FILE = 3;

  private DirectoryScan() {}

  static void refuseIfHuge(Path file, UploadBudget budget) throws ProblemException, IOException {
    var window = ByteBuffer.allocate(64 * 1024).order(ByteOrder.LITTLE_ENDIAN);
    long records = 0;
    long bytes = 0;
    try (var channel = FileChannel.open(file)) {
      while (channel.read(window) >= 0) {
        int at = 0;
        for (; at + RECORD_BYTES <= window.position(); at++) {
          if (window.getInt(at) == RECORD_SIGNATURE) {
            records++;
            bytes += window.getChar(at + NAME_LENGTH_AT);
            bytes += window.getChar(at + EXTRA_LENGTH_AT);
            bytes += window.getChar(at + COMMENT_LENGTH_AT);
          }
        }
        if (records > (long) RECORDS_PER_FILE * budget.maxFiles() || bytes > MAX_DIRECTORY_BYTES) {
          throw budget.tooManyFiles();
        }
        window.flip().position(at).compact();
      }
    }
  }
}

package dev.simpan.core.sandbox.host;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Recognises a disk of this host that is full, or about to be. */
public final class FullDisk {
  /** Large files leave this much, for everyone's small ones and for a database on the same disk. */
  private static final long RESERVE_BYTES = 8 << 20;

  private static final long LOW_BYTES = 256 << 20;
  private static final int PROBE_BYTES = 64 << 10;
  private static final String IN_ENGLISH = "No space left on device";

  /** Java gives no error number, only the C library's words, which follow the locale. */
  private static final String WORDS = wordsOfThisLocale();

  private FullDisk() {}

  public static boolean caused(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(IOException.class::isInstance)
        .anyMatch(cause -> String.valueOf(cause.getMessage()).contains(WORDS));
  }

  /** Writes a small file in the folder, and deletes it. */
  public static void probe(Path folder) throws IOException {
    Path file = Files.createTempFile(folder, "probe", "");
    try {
      Files.write(file, new byte[PROBE_BYTES]);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  /** Fails as a full disk does, if this many more bytes would eat into the reserve. */
  public static void requireRoom(Path place, long bytes) throws IOException {
    if (freeBytes(place) - bytes < RESERVE_BYTES) {
      throw new FileSystemException(place.toString(), null, WORDS);
    }
  }

  /** Whether a few large outputs could fill it. */
  public static boolean isNear(Path place) {
    return freeBytes(place) < LOW_BYTES;
  }

  /** Unlimited where the file system gives no size. */
  public static long freeBytes(Path place) {
    File file = place.toFile();
    return file.getTotalSpace() == 0 ? Long.MAX_VALUE : file.getUsableSpace();
  }

  private static String wordsOfThisLocale() {
    try (var alwaysFull = new FileOutputStream("/dev/full")) {
      alwaysFull.write(0);
      return IN_ENGLISH;
    } catch (FileNotFoundException e) {
      return IN_ENGLISH;
    } catch (IOException e) {
      return requireNonNullElse(e.getMessage(), IN_ENGLISH);
    }
  }
}

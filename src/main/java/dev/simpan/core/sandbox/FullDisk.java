package dev.simpan.core.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;

/** Recognises a write that failed because this host's disk is full. */
public final class FullDisk {
  private static final String IN_ENGLISH = "No space left on device";

  /** Java gives no error number, only the C library's words, which follow the locale. */
  private static final String WORDS = wordsOfThisLocale();

  private FullDisk() {}

  public static boolean caused(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(IOException.class::isInstance)
        .anyMatch(cause -> String.valueOf(cause.getMessage()).contains(WORDS));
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

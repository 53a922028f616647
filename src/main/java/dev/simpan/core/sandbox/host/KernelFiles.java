package dev.simpan.core.sandbox.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Reads the small files of /proc and /sys, any of which a given kernel may lack. */
public final class KernelFiles {
  private KernelFiles() {}

  /** Empty if it cannot be read. */
  public static String text(Path file) {
    // Sysctls answer only a first read, and Files.readString() would spend that on one byte.
    try (var stream = Files.newInputStream(file)) {
      var text = new StringBuilder();
      byte[] buffer = new byte[1 << 16];
      for (int length; (length = stream.read(buffer)) > 0; ) {
        text.append(new String(buffer, 0, length, StandardCharsets.UTF_8));
      }
      return text.toString().strip();
    } catch (IOException e) {
      return "";
    }
  }

  /** The number after {@code key} at the start of a line. */
  public static OptionalLong number(Path file, String key) {
    var found = Pattern.compile("(?m)^" + key + "\\s*(\\d{1,18})\\b").matcher(text(file));
    return found.find() ? OptionalLong.of(Long.parseLong(found.group(1))) : OptionalLong.empty();
  }
}

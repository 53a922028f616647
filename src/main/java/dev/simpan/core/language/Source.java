package dev.simpan.core.language;

import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.TextDecoder;
import java.nio.charset.StandardCharsets;

/** A program as it was sent. Its name is only ever shown: it never becomes a path. */
public final class Source {
  public static final int MAX_BYTES = 256 * 1024;

  private final String fileName;
  private final Language language;
  private final byte[] bytes;

  public Source(String fileName, Language language, byte[] bytes) {
    this.fileName = fileName;
    this.language = language;
    this.bytes = bytes.clone();
  }

  /** Text that was pasted or typed, and so has no file of its own. */
  public static Source of(Language language, String text) {
    return new Source(language.defaultFileName(), language, text.getBytes(StandardCharsets.UTF_8));
  }

  public String fileName() {
    return fileName;
  }

  public Language language() {
    return language;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** The source as it is shown. Its lines are the ones that errors and crashes refer to. */
  public String text() {
    return SafeText.of(decoded());
  }

  /** As {@link #text}, but with every character as it was written. */
  String decoded() {
    return TextDecoder.decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
  }
}

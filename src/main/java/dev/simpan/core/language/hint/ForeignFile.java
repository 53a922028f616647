package dev.simpan.core.language.hint;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.TextDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Recognises what people pick by mistake instead of their source file. */
public final class ForeignFile {
  private static final String ZIP = "PK\3\4";

  /** A file that starts with {@code start} and holds {@code within}, as ISO 8859-1 text. */
  private record Signature(String start, String within, Message says) {}

  private static final List<Signature> SIGNATURES =
      List.of(
          new Signature("\312\376\272\276", "", Message.of("compile.class-file")),
          new Signature(ZIP, "word/", document("Word (.docx)")),
          new Signature(ZIP, "application/hwp+zip", document("HWPX")),
          new Signature(ZIP, "META-INF/MANIFEST.MF", archive(".jar")),
          new Signature(ZIP, "", archive(".zip")),
          new Signature("PK\5\6", "", archive(".zip")),
          new Signature("\37\213", "", archive(".gz")),
          new Signature("7z\274\257", "", archive(".7z")),
          new Signature("Rar!", "", archive(".rar")),
          new Signature("\320\317\21\340", "", document(".doc, .hwp")),
          new Signature("%PDF-", "", document("PDF")),
          new Signature("{\\rtf", "", document("RTF")),
          new Signature("\211PNG", "", Message.of("compile.picture")),
          new Signature("\377\330\377", "", Message.of("compile.picture")),
          new Signature("\177ELF", "", Message.of("compile.executable")),
          new Signature("\317\372\355\376", "", Message.of("compile.executable")),
          new Signature("MZ", "PE\0\0", Message.of("compile.executable")));

  private ForeignFile() {}

  /** Why these bytes are no source in any language, or empty if they may be one. */
  public static Optional<Message> complaintAbout(byte[] bytes) {
    if (TextDecoder.decode(bytes).isBlank()) {
      return Optional.of(Message.of("compile.empty"));
    }
    String content = new String(bytes, StandardCharsets.ISO_8859_1);
    return SIGNATURES.stream()
        .filter(kind -> content.startsWith(kind.start()) && content.contains(kind.within()))
        .map(Signature::says)
        .findFirst();
  }

  private static Message document(String format) {
    return Message.of("compile.document", format);
  }

  private static Message archive(String format) {
    return Message.of("compile.archive", format);
  }
}

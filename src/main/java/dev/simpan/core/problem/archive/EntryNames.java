package dev.simpan.core.problem.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.TextDecoder;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** The names of uploaded files, as their sender saw them. */
public final class EntryNames {
  private static final int MAX_BYTES = 1000;
  private static final Pattern LEAVES_ITS_FOLDER =
      Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");
  private static final Set<String> CLUTTER = Set.of("__macosx", "thumbs.db", "desktop.ini");

  private final Charset unmarked;

  /** One name is often too short to tell CP949 from UTF-8, so all of them decide together. */
  EntryNames(List<ZipArchiveEntry> entries) {
    var names = new ByteArrayOutputStream();
    for (var entry : entries) {
      if (!entry.getGeneralPurposeBit().usesUTF8ForNames()) {
        names.writeBytes(entry.getRawName());
        names.write('\n');
      }
    }
    this.unmarked = TextDecoder.charsetOf(names.toByteArray());
  }

  String of(ZipArchiveEntry entry) {
    if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField path) {
      return clean(new String(path.getUnicodeName(), UTF_8));
    }
    boolean marked = entry.getGeneralPurposeBit().usesUTF8ForNames();
    return clean(new String(entry.getRawName(), marked ? UTF_8 : unmarked));
  }

  /** With forward slashes, without {@code ./}, composed as Windows has it, and safe to store. */
  public static String clean(String name) {
    String tidy =
        SafeText.of(name, MAX_BYTES)
            .replace('\\', '/')
            .replaceAll("(?<![^/])\\./+", "")
            .replaceAll("/{2,}", "/")
            .replaceAll("\\p{Cntrl}", " ");
    return Normalizer.normalize(tidy, Normalizer.Form.NFC);
  }

  public static boolean leavesItsFolder(String name) {
    return LEAVES_ITS_FOLDER.matcher(name).find();
  }

  /**
   * The start of the name up to what an operating system or a tool added by itself, such as {@code
   * __MACOSX} or {@code .git}. Empty for a file that a person made.
   */
  public static String clutterIn(String name) {
    int end = -1;
    for (String part : name.split("/")) {
      end += part.length() + 1;
      if (part.startsWith(".") || CLUTTER.contains(part.toLowerCase(Locale.ROOT))) {
        return name.substring(0, end);
      }
    }
    return "";
  }

  /** The name's folder with its last slash, or nothing. */
  public static String folderOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  public static String fileOf(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }
}

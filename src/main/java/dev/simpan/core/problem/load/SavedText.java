package dev.simpan.core.problem.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.TextDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Undoes what an editor or a web page did to a package's settings and programs. It works on the
 * copy that an import makes, so a package that is stored already is read as it always was.
 */
final class SavedText {
  private static final Pattern SETTINGS =
      Pattern.compile("([^/]*|derived/.*|submissions/submissions)\\.(yaml|ini|timelimit)");
  private static final Pattern PROGRAM_PLACE =
      Pattern.compile("(?!(attachments|(problem_)?statement|replay|derived)/).*");
  private static final Pattern SCRIPT = Pattern.compile("build|run|[mM]akefile|.*\\.(ba)?sh");
  private static final Pattern SOURCE = Pattern.compile(".*\\.(c|cc|cpp|cxx|h|hpp|java|py)");
  private static final Pattern PYTHON_CODING = Pattern.compile("(.*\\R)?#.*coding[:=](?!\\s*utf)");

  private SavedText() {}

  static void tidy(Path file, String name) throws IOException {
    boolean settings = SETTINGS.matcher(name).matches();
    if (!(settings || PROGRAM_PLACE.matcher(name).matches())
        || Files.size(file) > SmallFile.MAX_BYTES) {
      return;
    }
    byte[] bytes = Files.readAllBytes(file);
    String text = TextDecoder.decode(bytes);
    String fileName = PackageLayout.name(file);
    if (text.indexOf('\0') >= 0) {
      return;
    }
    if (settings) {
      rewrite(file, text, YamlValue.withPlainSpaces(text));
    } else if (SCRIPT.matcher(fileName).matches() || text.startsWith("#!")) {
      rewriteProgram(file, bytes, text.replaceAll("\r\n?", "\n"));
    } else if (SOURCE.matcher(fileName).matches()) {
      rewriteProgram(file, bytes, text);
    }
  }

  private static void rewriteProgram(Path file, byte[] bytes, String text) throws IOException {
    if (!PYTHON_CODING.matcher(text).lookingAt()) {
      rewrite(file, new String(bytes, UTF_8), text);
    }
  }

  private static void rewrite(Path file, String before, String after) throws IOException {
    if (!after.equals(before)) {
      Files.writeString(file, after);
    }
  }
}

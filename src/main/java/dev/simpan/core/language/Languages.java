package dev.simpan.core.language;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.yaml.snakeyaml.Yaml;

/** The languages of {@code languages.yaml}, in the order in which they are offered. */
public final class Languages {
  private static final List<LanguageDefinition> DEFINITIONS =
      read("languages.yaml", LanguageDefinition[].class);
  private static final List<Language> ALL =
      DEFINITIONS.stream().map(LanguageDefinition::language).toList();

  private Languages() {}

  public static List<Language> all() {
    return ALL;
  }

  public static Language java() {
    return byId("java").orElseThrow();
  }

  public static Optional<Language> byId(String id) {
    return ALL.stream().filter(language -> language.id().equalsIgnoreCase(id)).findFirst();
  }

  /** By extension. A final {@code .txt}, as Notepad adds it, is ignored. */
  public static Optional<Language> byFileName(String fileName) {
    return byExtension(fileName.strip().replaceFirst("(?i)\\.txt$", ""));
  }

  /** The first of its extensions that stands for it, and not for an earlier language. */
  public static String ownExtension(Language language) {
    return language.extensions().stream()
        .filter(each -> byExtension("." + each).equals(Optional.of(language)))
        .findFirst()
        .orElseThrow();
  }

  /** The language of a file, or of most sources in a folder. Empty if we can build none of them. */
  public static Optional<Language> of(Path fileOrFolder) throws IOException {
    List<Language> found =
        SourceFiles.list(fileOrFolder).stream()
            .flatMap(file -> byExtension(file.getFileName().toString()).stream())
            .toList();
    return found.stream()
        .max(Comparator.comparingInt(language -> Collections.frequency(found, language)));
  }

  /** Letter case counts only where it decides, as between {@code .c} and {@code .C}. */
  static Optional<Language> byExtension(String fileName) {
    return byExactExtension(fileName).or(() -> byExactExtension(fileName.toLowerCase(Locale.ROOT)));
  }

  public static List<LanguageDefinition> definitions() {
    return DEFINITIONS;
  }

  public static LanguageDefinition definitionOf(Language language) {
    return DEFINITIONS.get(ALL.indexOf(language));
  }

  /** A file that lies beside {@code languages.yaml}. */
  public static String resource(String name) {
    try (InputStream in = Languages.class.getResourceAsStream("/languages/" + name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<Language> byExactExtension(String fileName) {
    return ALL.stream()
        .filter(
            language -> language.extensions().stream().anyMatch(e -> fileName.endsWith("." + e)))
        .findFirst();
  }

  /** The entries of a YAML file that lies beside {@code languages.yaml}. */
  public static <T> List<T> read(String name, Class<T[]> type) {
    return List.of(readOne(name, type));
  }

  /** Such a file as one value. */
  public static <T> T readOne(String name, Class<T> type) {
    // SnakeYAML follows the file's anchors, which Jackson's own YAML reader does not.
    Object content = new Yaml().load(resource(name));
    return new ObjectMapper().convertValue(content, type);
  }
}

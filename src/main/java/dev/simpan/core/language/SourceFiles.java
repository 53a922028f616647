package dev.simpan.core.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Everything that goes into one program.
 *
 * @param others headers and data, by name, which lie beside the sources but are not compiled
 */
public record SourceFiles(
    LanguageDefinition definition, List<SourceFile> sources, Map<String, Path> others) {
  public static final int MAX_FILES = 1000;
  public static final int MAX_MIB = 16;

  /** A lone source always gets the same name, so a name that a stranger chose is never a path. */
  public static SourceFiles of(Source source) {
    LanguageDefinition definition = Languages.definitionOf(source.language());
    var file = tidied(source.language().defaultFileName(), source);
    return new SourceFiles(definition, List.of(file), Map.of());
  }

  /** Empty if the folder is past {@link #MAX_FILES} or {@link #MAX_MIB}. */
  public static Optional<SourceFiles> read(Path fileOrFolder, Language language)
      throws IOException {
    List<Path> files = list(fileOrFolder);
    long bytes = 0;
    for (Path file : files) {
      bytes += Files.size(file);
    }
    if (files.size() > MAX_FILES || bytes > (long) MAX_MIB << 20) {
      return Optional.empty();
    }
    if (!Files.isDirectory(fileOrFolder)) {
      return Optional.of(of(new Source("", language, Files.readAllBytes(fileOrFolder))));
    }
    var sources = new ArrayList<SourceFile>();
    var others = new TreeMap<String, Path>();
    for (Path file : files) {
      String name = fileOrFolder.relativize(file).toString();
      if (Languages.byExtension(name).equals(Optional.of(language))) {
        sources.add(tidied(name, new Source(name, language, Files.readAllBytes(file))));
      } else {
        others.put(name, file);
      }
    }
    return Optional.of(new SourceFiles(Languages.definitionOf(language), sources, others));
  }

  /** Regular files in order of name, without the {@code ._} twins that macOS adds to archives. */
  static List<Path> list(Path fileOrFolder) throws IOException {
    try (Stream<Path> paths = Files.walk(fileOrFolder)) {
      return paths
          .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
          .filter(path -> !path.getFileName().toString().startsWith("._"))
          .limit(MAX_FILES + 1L)
          .sorted()
          .toList();
    }
  }

  /** The source, if there is just one. Only then does a line number alone say where to look. */
  public Optional<SourceFile> only() {
    return sources.size() == 1 ? Optional.of(sources.get(0)) : Optional.empty();
  }

  /** Empty for a program of several sources. */
  public LiveCode liveCode() {
    return LiveCode.of(definition.syntax(), only().map(SourceFile::text).orElse(""));
  }

  private static SourceFile tidied(String name, Source source) {
    return new SourceFile(
        name, Languages.definitionOf(source.language()).syntax().tidy(source.decoded()));
  }
}

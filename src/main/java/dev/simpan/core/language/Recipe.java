package dev.simpan.core.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The commands that build and run a language. Both see the sources in {@code /source}. What the
 * compiler leaves in {@code /tmp/out} is in {@code /program} at run time.
 *
 * @param compile {@code $sources} stands for every source file
 * @param sanitize takes the place of {@code compile} when the cause of a failure is sought
 * @param adaptations more for the compile command, where a source needs it
 * @param precompiled a C++ header that is worth compiling once for all sources, or null
 * @param run {@code $main} stands for the file to start from
 * @param mainFiles the names that mark that file among several
 * @param support files beside {@code languages.yaml} that both find in {@code /support}
 * @param runtimeMiB granted on top of a memory limit, for a runtime that is large by itself
 * @param error matches a compiler's error, with the groups file, line, column and text
 */
public record Recipe(
    List<String> version,
    List<String> compile,
    List<String> sanitize,
    List<Adaptation> adaptations,
    @Nullable String precompiled,
    List<String> run,
    Map<String, String> variables,
    List<String> mainFiles,
    List<String> support,
    int runtimeMiB,
    Pattern error,
    CrashPatterns crashes) {
  public static final String SOURCES = "/source";

  /** Words to {@code add} {@code when} a pattern is found in a lone source's code. */
  record Adaptation(Pattern when, List<String> add) {}

  public Recipe {
    sanitize = Objects.requireNonNullElse(sanitize, compile);
    variables = Objects.requireNonNullElse(variables, Map.of());
    mainFiles = Objects.requireNonNullElse(mainFiles, List.of());
    adaptations = Objects.requireNonNullElse(adaptations, List.of());
    support = Objects.requireNonNullElse(support, List.of());
  }

  public List<String> compileCommand(SourceFiles files, boolean sanitized) {
    var command =
        new ArrayList<>(fill(sanitized ? sanitize : compile, "$sources", files.sources()));
    String code = adaptations.isEmpty() ? "" : files.liveCode().code();
    for (Adaptation adaptation : adaptations) {
      if (adaptation.when().matcher(code).find()) {
        command.addAll(adaptation.add());
      }
    }
    return command;
  }

  /** With the options of {@code compile}, as the compiler uses it only if they are the same. */
  public List<String> precompileCommand(String source, String output) {
    var command = new ArrayList<>(compile.subList(0, compile.indexOf("-o")));
    command.addAll(List.of("-o", output, "-x", "c++-header", source));
    return command;
  }

  public List<String> runCommand(List<SourceFile> sources) {
    return fill(run, "$main", List.of(mainFile(sources)));
  }

  /** The file with a telling name, else the first that no other file mentions. */
  private SourceFile mainFile(List<SourceFile> sources) {
    return mainFiles.stream()
        .flatMap(name -> sources.stream().filter(file -> file.name().equalsIgnoreCase(name)))
        .findFirst()
        .or(() -> sources.stream().filter(file -> !isMentioned(file, sources)).findFirst())
        .orElse(sources.get(0));
  }

  private static boolean isMentioned(SourceFile file, List<SourceFile> sources) {
    String name = file.name();
    String stem = name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
    Pattern word = Pattern.compile("\\b" + Pattern.quote(stem) + "\\b");
    return sources.stream()
        .anyMatch(other -> !other.equals(file) && word.matcher(other.text()).find());
  }

  private static List<String> fill(List<String> command, String variable, List<SourceFile> files) {
    List<String> paths = files.stream().map(file -> SOURCES + "/" + file.name()).toList();
    return command.stream()
        .flatMap(word -> (word.equals(variable) ? paths : List.of(word)).stream())
        .toList();
  }
}

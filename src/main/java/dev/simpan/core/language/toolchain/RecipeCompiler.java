package dev.simpan.core.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.LanguageDefinition;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Recipe;
import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.CompileLimits;
import dev.simpan.core.language.program.Instruments;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds a program in any language that has a {@link Recipe}. */
final class RecipeCompiler {
  private static final int SCRATCH_MIB = 256;
  private static final int STACK_MIB = 64;
  private static final int MAX_VERSION_BYTES = 100;
  private static final Pattern NO_MEMORY =
      Pattern.compile("out of memory allocating|memory exhausted");

  /** Unlike the compiler's own lines, its quotations of the source are indented. */
  private static final Pattern NO_SPACE =
      Pattern.compile("(?m)^\\S.*(?:No space left on device|File size limit exceeded)");

  private final Sandbox sandbox;
  private final CompileLimits limits;
  private final PrecompiledHeaders headers;
  private final SpareFolders spares;
  private final Map<String, String> toolchains = new ConcurrentHashMap<>();

  RecipeCompiler(
      Sandbox sandbox, CompileLimits limits, PrecompiledHeaders headers, SpareFolders spares) {
    this.spares = spares;
    this.headers = headers;
    this.sandbox = sandbox;
    this.limits = limits;
  }

  /** The language's name and its compiler's version. */
  String toolchain(LanguageDefinition definition, Recipe recipe, Priority priority)
      throws InterruptedException {
    String toolchain = toolchains.get(definition.id());
    if (toolchain == null) {
      BoxResult result =
          sandbox.run(BoxRequest.of(BoxSpec.of(recipe.version()), limits.forBox()), priority);
      String version = SafeText.of(result.output(), MAX_VERSION_BYTES).strip();
      toolchain = "%s (%s %s)".formatted(definition.name(), recipe.version().get(0), version);
      toolchains.put(definition.id(), toolchain);
    }
    return toolchain;
  }

  /**
   * @param awaited whether it is a learner's own source that waits for its verdict. A package's
   *     program is kept for long, and would hold the spare boxes unused
   */
  Compilation compile(
      SourceFiles files, Recipe recipe, Instruments instruments, Priority priority, boolean awaited)
      throws IOException, InterruptedException {
    String toolchain = toolchain(files.definition(), recipe, priority);
    Language language = files.definition().language();
    ProgramFolder folder = awaited ? spares.take(language) : new ProgramFolder(sandbox);
    RecipeProgram program = null;
    try {
      layOut(files, folder.sources().source());
      Path support = folder.support().source();
      for (String name : recipe.support()) {
        Files.writeString(support.resolve(name), Languages.resource(name));
      }
      for (var file : instruments.files().entrySet()) {
        Files.writeString(withParents(support.resolve(file.getKey())), file.getValue());
      }
      var command = new ArrayList<>(recipe.compileCommand(files, instruments.sanitized()));
      command.addAll(instruments.options());
      Optional<Mount> header =
          instruments.equals(Instruments.NONE) ? headers.find(recipe, files) : Optional.empty();
      header.ifPresent(found -> command.add("-I" + found.target()));
      Path built = folder.built().source();
      BoxSpec compiler =
          box(command)
              .withMounts(List.of(folder.sources(), folder.support()))
              .withMounts(header.stream().toList());
      folder.seal(folder.sources(), folder.support());
      BoxResult result =
          sandbox.run(BoxRequest.of(compiler, limits.forBox()).withKeptFiles(built), priority);
      if (!result.succeeded()) {
        return error(result, files, recipe, toolchain);
      }
      folder.seal(folder.built());
      program =
          new RecipeProgram(files, recipe, toolchain, folder, spares, instruments.sanitized());
      return program;
    } finally {
      if (program == null) {
        folder.close();
        spares.replenish(language);
      }
    }
  }

  static BoxSpec box(List<String> command) {
    return BoxSpec.of(command)
        .withMemoryMiB(CompileLimits.MEMORY_MIB)
        .withScratchMiB(SCRATCH_MIB)
        .withStackMiB(STACK_MIB);
  }

  private static void layOut(SourceFiles files, Path folder) throws IOException {
    for (SourceFile source : files.sources()) {
      Files.write(withParents(folder.resolve(source.name())), source.text().getBytes(UTF_8));
    }
    for (var other : files.others().entrySet()) {
      Files.copy(other.getValue(), withParents(folder.resolve(other.getKey())));
    }
  }

  private static Path withParents(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return file;
  }

  private CompileError error(BoxResult result, SourceFiles files, Recipe recipe, String toolchain) {
    String said = new String(result.errors(), UTF_8).replace(Recipe.SOURCES + "/", "");
    String output = SafeText.of(said, CompileLimits.MESSAGE_BYTES);
    var hints = new ArrayList<Message>();
    limits.exceededBy(result.ending()).ifPresent(hints::add);
    // A compiler that is refused memory or space gives up by itself, before the box has to stop it.
    if (hints.isEmpty() && NO_MEMORY.matcher(output).find()) {
      hints.add(CompileLimits.outOfMemory());
    } else if (hints.isEmpty() && NO_SPACE.matcher(output).find()) {
      hints.add(Message.of("compile.space", SCRATCH_MIB));
    }
    if (result.errors().length >= CompileLimits.MESSAGE_BYTES) {
      hints.add(CompileLimits.messagesCut());
    }
    List<SourceMark> marks =
        files.only().map(file -> marks(output, recipe, file)).orElse(List.of());
    return new CompileError(output, hints, marks, toolchain);
  }

  private static List<SourceMark> marks(String output, Recipe recipe, SourceFile file) {
    var marks = new ArrayList<SourceMark>();
    int lineCount = file.lineCount();
    Matcher error = recipe.error().matcher(output);
    while (error.find() && marks.size() < CompileLimits.MAX_MARKS) {
      int line = Integer.parseInt(error.group("line"));
      if (error.group("file").equals(file.name()) && line >= 1 && line <= lineCount) {
        marks.add(
            new SourceMark(line, Integer.parseInt(error.group("column")), error.group("text")));
      }
    }
    return marks;
  }
}

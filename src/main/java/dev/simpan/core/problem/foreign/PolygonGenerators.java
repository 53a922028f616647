package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.Wiring;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes the inputs that a standard package has only commands for. Each generator is built once. */
final class PolygonGenerators implements AutoCloseable {
  private static final RunLimits LIMITS =
      new RunLimits(PackageTool.LIMITS.time(), 1024, 256L << 20);

  /** A generator's files, by their names. */
  @FunctionalInterface
  interface Sources {
    Map<String, Path> find() throws ProblemException;
  }

  private final Map<String, Sources> sources;
  private final ConvertedPackage target;
  private final PackagePrograms programs;
  private final UploadBudget budget;
  private final Map<String, Program> built = new HashMap<>();

  /** By command, the folders of those that write several tests. */
  private final Map<String, Path> written = new HashMap<>();

  PolygonGenerators(
      Map<String, Sources> sources,
      ConvertedPackage target,
      PackagePrograms programs,
      UploadBudget budget) {
    this.sources = sources;
    this.target = target;
    this.programs = programs;
    this.budget = budget;
  }

  /** The file is the one that the command writes, or empty where it prints the input. */
  Path inputOf(String command, String file)
      throws ProblemException, IOException, InterruptedException {
    Path input = target.newFile();
    if (file.isEmpty()) {
      run(command, input, Wiring.standard(), null);
    } else {
      if (!written.containsKey(command)) {
        written.put(command, Files.createTempDirectory(target.folder(), ""));
        run(command, input, new Wiring.NamedFiles("", ""), written.get(command));
      }
      input =
          PackageLayout.inside(requireNonNull(written.get(command)), file)
              .filter(Files::isRegularFile)
              .orElseThrow(
                  () ->
                      new ProblemException(
                          "import.file-missing", SafeText.of(command + " > " + file, 200)));
    }
    budget.countFile(Files.size(input));
    return input;
  }

  private void run(String command, Path output, Wiring wiring, @Nullable Path keptFiles)
      throws ProblemException, IOException, InterruptedException {
    List<String> words = List.of(command.split("\\s+"));
    var invocation =
        Invocation.of(target.textFile(""), output, words.subList(1, words.size()))
            .wired(wiring, keptFiles);
    RunResult result =
        program(words.get(0).replaceFirst("\\.exe$", ""))
            .run(invocation, LIMITS, Priority.BACKGROUND);
    if (result.outcome() != RunResult.Outcome.OK) {
      var exit = new PackageTool.Exit(/* overLimit= */ false, 0, result.details().errorOutput());
      throw new ProblemException(
          "import.generator-fails", SafeText.of(command, 200), result.outcome(), exit.lastWords());
    }
  }

  private Program program(String name) throws ProblemException, IOException, InterruptedException {
    Program program = built.get(name);
    if (program == null) {
      Sources own = sources.get(name);
      if (own == null) {
        throw new ProblemException("import.file-missing", SafeText.of("files/" + name, 200));
      }
      Path folder = Files.createTempDirectory(target.folder(), "");
      for (var file : own.find().entrySet()) {
        Files.writeString(
            folder.resolve(StringUtils.right(file.getKey(), 60)),
            SmallFile.read(file.getValue()).orElse(""));
      }
      try {
        program = programs.temporary(folder, Priority.BACKGROUND);
      } catch (ProblemException e) {
        throw new ProblemException(List.of(e.reason().within("import.generator-unusable", name)));
      }
      built.put(name, program);
    }
    return program;
  }

  @Override
  public void close() {
    built.values().forEach(Program::close);
  }
}

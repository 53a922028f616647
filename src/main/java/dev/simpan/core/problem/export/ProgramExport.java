package dev.simpan.core.problem.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.EngineSource;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.compare.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipInputStream;

/** Writes a package's programs, and makes of its engine those that the format demands. */
final class ProgramExport {
  private static final String VALIDATORS = PackageLayout.INPUT_VALIDATORS + "/";
  private static final String SUBMISSIONS = PackageLayout.SUBMISSIONS + "/";

  private final ProblemPackage definition;
  private final ZipWriter zip;

  ProgramExport(ProblemPackage definition, ZipWriter zip) {
    this.definition = definition;
    this.zip = zip;
  }

  void write() throws IOException {
    if (definition.engine().isPresent()) {
      writeEngine(definition.engine().get());
    } else if (definition.validators().isEmpty()) {
      String placeholder = PackageLayout.PLACEHOLDER_VALIDATOR;
      zip.add(VALIDATORS + placeholder, resource(placeholder));
    }
    for (Path validator : definition.validators()) {
      zip.addTree(VALIDATORS + PackageLayout.name(validator), validator);
    }
    if (definition.checking() instanceof OutputCheck.ByLines) {
      String checker = PackageLayout.LINE_CHECKER;
      zip.add(PackageLayout.OUTPUT_VALIDATOR + "/" + checker, resource(checker));
    } else if (definition.checking() instanceof OutputCheck.Custom custom) {
      writeCheckers(custom.programs());
    }
    for (var example : definition.examples()) {
      if (example.expected() != ExpectedVerdict.NONE) {
        zip.addTree(SUBMISSIONS + example.name(), example.path());
      }
    }
  }

  /** 2025-09 has room for one checker, so several stay under the legacy name. */
  private void writeCheckers(List<Path> checkers) throws IOException {
    for (Path checker : checkers) {
      String name = "/" + PackageLayout.name(checker);
      zip.addTree(
          checkers.size() > 1
              ? PackageLayout.LEGACY_OUTPUT_VALIDATORS + name
              : PackageLayout.OUTPUT_VALIDATOR + (Files.isDirectory(checker) ? "" : name),
          checker);
    }
  }

  private void writeEngine(EngineSource engine) throws IOException {
    zip.addTree(PackageLayout.ENGINE, engine.folder());
    String validator = VALIDATORS + PackageLayout.ENGINE;
    writeEngineProgram(validator, "Validate.java", engine);
    for (String name : List.of("build", "run", "README")) {
      zip.add(validator + "/" + name, resource(name));
    }
    if (definition.acceptedExamples().isEmpty()) {
      writeEngineProgram(SUBMISSIONS + "accepted/" + PackageLayout.ENGINE, "Main.java", engine);
    }
  }

  /** The engine, its interface and a main class: a Java program that needs nothing of Simpan. */
  private void writeEngineProgram(String folder, String main, EngineSource engine)
      throws IOException {
    try (var template = resource(main + ".txt").open()) {
      String source = new String(template.readAllBytes(), UTF_8);
      zip.add(folder + "/" + main, ByteSource.of(source.replace("@engine@", engine.className())));
    }
    zip.addTree(folder + "/rules", engine.folder());
    try (var api = new ZipInputStream(resource("engine-api.zip").open())) {
      for (var entry = api.getNextEntry(); entry != null; entry = api.getNextEntry()) {
        if (!entry.isDirectory()) {
          zip.add(
              folder + "/" + entry.getName(), ByteSource.of(new String(api.readAllBytes(), UTF_8)));
        }
      }
    }
  }

  private static ByteSource resource(String name) {
    return () -> Objects.requireNonNull(ProgramExport.class.getResourceAsStream("/export/" + name));
  }
}

package dev.simpan.core.problem.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.EngineSource;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.io.ProgramIo;
import dev.simpan.core.problem.program.Testlib;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipInputStream;

/** Writes a package's programs, and makes of its engine those that the format demands. */
final class ProgramExport {
  private static final String VALIDATORS = PackageLayout.INPUT_VALIDATORS + "/";
  private static final String SUBMISSIONS = PackageLayout.SUBMISSIONS + "/";

  private final ProblemPackage definition;
  private final ExportForm form;
  private final ZipWriter zip;
  private final Map<String, Object> simpanKeys = new TreeMap<>();

  ProgramExport(ProblemPackage definition, ExportForm form, ZipWriter zip) {
    this.definition = definition;
    this.form = form;
    this.zip = zip;
  }

  /** Gives the keys with which {@code simpan.yaml} has them run as they are here. */
  Map<String, Object> write() throws IOException {
    if (definition.engine().isPresent()) {
      writeEngine(definition.engine().get());
    } else if (definition.validators().isEmpty()) {
      String placeholder = PackageLayout.PLACEHOLDER_VALIDATOR;
      zip.add(VALIDATORS + placeholder, resource(placeholder));
    }
    for (Path validator : definition.validators()) {
      if (Testlib.isUsedBy(validator) && !Files.exists(validator.resolve("run"))) {
        String folder = VALIDATORS + PackageLayout.programName(validator);
        writeSources(folder + "/validator", validator);
        writeAdapter(folder, Map.of());
      } else {
        zip.addTree(VALIDATORS + PackageLayout.name(validator), validator);
        // problemtools heeds a run script only beside a build script.
        if (Files.exists(validator.resolve("run")) && !Files.exists(validator.resolve("build"))) {
          zip.add(
              VALIDATORS + PackageLayout.name(validator) + "/build", ByteSource.of("#!/bin/sh\n"));
        }
      }
    }
    writeChecking();
    if (definition.scoring().grader().isPresent()) {
      Path grader = definition.scoring().grader().get();
      zip.addTree(PackageLayout.GRADERS + "/" + PackageLayout.name(grader), grader);
    }
    zip.addTree(Testlib.HEADER, definition.folder().resolve(Testlib.HEADER));
    writeExamples();
    return simpanKeys;
  }

  private void writeChecking() throws IOException {
    String folder =
        form == ExportForm.LEGACY
            ? PackageLayout.LEGACY_OUTPUT_VALIDATORS + "/validator"
            : PackageLayout.OUTPUT_VALIDATOR;
    var programs = new TreeMap<String, Path>();
    var conventions = new TreeMap<String, Convention>();
    if (definition.io() instanceof ProgramIo.InFiles files) {
      simpanKeys.put(
          "files", new TreeMap<>(Map.of("input", files.input(), "output", files.output())));
    } else if (definition.io() instanceof ProgramIo.Interactive dialogue) {
      programs.put("interactor", dialogue.interactor());
      conventions.put("interactor", dialogue.convention());
    }
    if (definition.checking() instanceof OutputCheck.ByLines lines) {
      String way = lines.exact() ? "exact" : "lines";
      simpanKeys.put("comparison", way);
      zip.add(
          EntryNames.folderOf(form == ExportForm.LEGACY ? folder : folder + "/") + way + ".py",
          resource(way + ".py"));
    } else if (definition.checking() instanceof OutputCheck.Custom custom
        && custom.programs().size() > 1) {
      // 2025-09 has room for one checker, so several stay under the legacy name.
      for (Path checker : custom.programs()) {
        zip.addTree(
            PackageLayout.LEGACY_OUTPUT_VALIDATORS + "/" + PackageLayout.name(checker), checker);
      }
    } else if (definition.checking() instanceof OutputCheck.Custom custom) {
      programs.put("checker", custom.programs().get(0));
      conventions.put("checker", custom.convention());
    }
    if (List.copyOf(conventions.values()).equals(List.of(Convention.ICPC))) {
      writeSources(folder, programs.firstEntry().getValue());
    } else if (!programs.isEmpty()) {
      for (var role : conventions.entrySet()) {
        String place = folder + "/" + role.getKey();
        writeSources(place, requireNonNull(programs.get(role.getKey())));
        simpanKeys.put(
            role.getKey(),
            new TreeMap<>(Map.of("program", place, "convention", role.getValue().word())));
      }
      writeAdapter(folder, conventions);
    }
  }

  /** As a folder, with testlib.h in it if it needs that. */
  private void writeSources(String folder, Path program) throws IOException {
    zip.addTree(
        Files.isDirectory(program) ? folder : folder + "/" + PackageLayout.name(program), program);
    if (Testlib.isWantedBy(program)) {
      zip.addTree(folder + "/" + Testlib.HEADER, definition.folder().resolve(Testlib.HEADER));
    }
  }

  /** Lets a judge that knows only the ICPC's convention call programs of another. */
  private void writeAdapter(String folder, Map<String, Convention> conventions) throws IOException {
    String roles =
        conventions.entrySet().stream()
            .map(role -> role.getKey() + " " + role.getValue().word() + "\n")
            .collect(Collectors.joining());
    zip.add(folder + "/conventions.txt", ByteSource.of(roles));
    zip.add(
        folder + "/build",
        ByteSource.of("#!/bin/sh\nexec python3 \"$(dirname \"$0\")/run\" --build\n"));
    zip.add(folder + "/run", resource("adapter.py"));
  }

  private void writeExamples() throws IOException {
    var scores = new TreeMap<String, Object>();
    for (var example : definition.examples()) {
      if (example.expected() != ExpectedVerdict.NONE) {
        zip.addTree(SUBMISSIONS + example.name(), example.path());
        if (!example.score().isEmpty() && form == ExportForm.CURRENT) {
          scores.put(
              example.name(),
              Map.of(
                  "score", example.score().size() == 1 ? example.score().get(0) : example.score()));
        }
      }
    }
    if (!scores.isEmpty()) {
      zip.addYaml(PackageLayout.SUBMISSIONS_YAML, scores);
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

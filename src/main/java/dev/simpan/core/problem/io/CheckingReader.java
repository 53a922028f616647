package dev.simpan.core.problem.io;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SearchAidsReader;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads how a package's solutions are run, and how their outputs are checked. */
public final class CheckingReader {
  public static final List<String> KEYS = List.of("comparison", "checker", "interactor", "files");

  /** The two, which depend on each other. */
  public record Checking(OutputCheck outputs, ProgramIo io) {}

  private final Path folder;
  private final YamlValue problem;
  private final YamlValue simpan;
  private final FaultLog log;

  public CheckingReader(Path folder, YamlValue problem, YamlValue simpan, FaultLog log) {
    this.folder = folder;
    this.problem = problem;
    this.simpan = simpan;
    this.log = log;
  }

  public Checking read(boolean legacy) {
    YamlValue interactor = simpan.get("interactor");
    boolean declared =
        Stream.of("type", "validation")
            .anyMatch(key -> problem.get(key).words().contains("interactive"));
    if (!declared && !interactor.isPresent()) {
      return new Checking(outputs(legacy), files());
    }
    if (simpan.get("files").isPresent() || simpan.get("engine").isPresent()) {
      log.error(PackageLayout.SIMPAN_YAML, Message.of("package.interactive-alone"));
    }
    List<Path> programs =
        interactor.isPresent() ? named(interactor).stream().toList() : usualPrograms();
    if (programs.size() != 1) {
      log.error(PackageLayout.PROBLEM_YAML, Message.of("package.one-interactor", programs.size()));
      return new Checking(new OutputCheck.ByInteractor(), new ProgramIo.Standard());
    }
    Convention convention = convention(interactor, programs);
    if (!convention.canInteract()) {
      interactor.get("convention").reject("score.not-one-of", "icpc, testlib, hydro-testlib");
    }
    OutputCheck outputs =
        named(simpan.get("checker"))
            .map(checker -> custom(List.of(checker)))
            .orElseGet(OutputCheck.ByInteractor::new);
    return new Checking(outputs, new ProgramIo.Interactive(programs.get(0), convention));
  }

  private ProgramIo files() {
    YamlValue names = simpan.get("files");
    if (!names.isPresent()) {
      return new ProgramIo.Standard();
    }
    names.warnOfKeysOtherThan(Set.of("input", "output"));
    var files =
        new ProgramIo.InFiles(
            names.get("input").text().orElse("").strip(),
            names.get("output").text().orElse("").strip());
    if (!files.hasUsableNames()) {
      names.reject("package.bad-file-names");
    }
    return files;
  }

  private OutputCheck outputs(boolean legacy) {
    YamlValue comparison = simpan.get("comparison");
    String way = String.join(" ", comparison.words());
    if (way.equals("lines") || way.equals("exact")) {
      if (Stream.of(PackageLayout.OUTPUT_VALIDATOR, PackageLayout.LEGACY_OUTPUT_VALIDATORS)
          .flatMap(name -> PackageLayout.children(folder.resolve(name)).stream())
          .anyMatch(checker -> !checker.endsWith(way + ".py"))) {
        log.warn(PackageLayout.SIMPAN_YAML, Message.of("package.checker-overruled"));
      }
      return new OutputCheck.ByLines(way.equals("exact"));
    }
    if (comparison.isPresent() && !way.equals("tokens")) {
      comparison.reject("package.unknown-comparison");
    }
    Optional<Path> named = named(simpan.get("checker"));
    List<Path> programs = named.map(List::of).orElseGet(this::usualPrograms);
    boolean declared = problem.get("validation").words().contains("custom");
    if (programs.isEmpty()) {
      if (declared) {
        log.error(PackageLayout.PROBLEM_YAML, Message.of("package.checker-missing"));
      }
    } else if (declared
        || !legacy
        || named.isPresent()
        || programs.get(0).startsWith(folder.resolve(PackageLayout.OUTPUT_VALIDATOR))) {
      return custom(programs);
    } else {
      log.warn(PackageLayout.LEGACY_OUTPUT_VALIDATORS, Message.of("package.checker-unused"));
    }
    return new OutputCheck.ByTokens();
  }

  private OutputCheck custom(List<Path> programs) {
    return new OutputCheck.Custom(programs, convention(simpan.get("checker"), programs));
  }

  /** One that brings its own testlib.h has usually had it changed to the ICPC's convention. */
  private static Convention convention(YamlValue settings, List<Path> programs) {
    settings.warnOfKeysOtherThan(Set.of("program", "convention"));
    YamlValue word = settings.get("convention");
    Optional<Convention> named = word.text().flatMap(Convention::named);
    if (word.isPresent() && named.isEmpty()) {
      word.reject(
          "score.not-one-of",
          Stream.of(Convention.values()).map(Convention::word).collect(Collectors.joining(", ")));
    }
    return named.orElseGet(
        () ->
            programs.stream().allMatch(Testlib::isWantedBy) ? Convention.TESTLIB : Convention.ICPC);
  }

  private Optional<Path> named(YamlValue settings) {
    return SearchAidsReader.existing(folder, settings.get("program"), Files::exists);
  }

  /** Packages converted from the old format keep the checker in a folder of its own. */
  private List<Path> usualPrograms() {
    Path modern = folder.resolve(PackageLayout.OUTPUT_VALIDATOR);
    List<Path> inside = PackageLayout.children(modern);
    if (inside.isEmpty()) {
      return PackageLayout.programsIn(folder.resolve(PackageLayout.LEGACY_OUTPUT_VALIDATORS));
    }
    return List.of(inside.size() == 1 && Files.isDirectory(inside.get(0)) ? inside.get(0) : modern);
  }
}

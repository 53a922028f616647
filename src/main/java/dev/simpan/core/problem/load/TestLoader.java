package dev.simpan.core.problem.load;

import dev.simpan.core.problem.EngineSource;
import dev.simpan.core.problem.EngineSource.GeneratedTest;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.Engines;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.reference.Reference;
import dev.simpan.core.problem.reference.References;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Gathers a package's tests, written and generated, and has its reference check them. */
final class TestLoader {
  private static final Message STAGE = Message.of("intake.stage-checking");

  private final References references;
  private final Engines engines;
  private final Checkers checkers;

  TestLoader(References references, Engines engines, Checkers checkers) {
    this.references = references;
    this.engines = engines;
    this.checkers = checkers;
  }

  List<TestCase> load(
      ProblemPackage definition,
      PackageFiles files,
      Path folder,
      FaultLog log,
      ProgressListener progress)
      throws IOException, InterruptedException {
    var data = new ArrayList<>(DataFiles.in("sample", files, log));
    data.addAll(DataFiles.in("secret", files, log));
    try {
      data.addAll(generate(definition, folder));
      var ordered = ordered(data, log);
      try (var reference = references.open(definition, Priority.BACKGROUND, log)) {
        var preparation = new TestPreparation(definition, reference, checkers, folder, log);
        int done = 0;
        for (var test : ordered) {
          progress.report(STAGE, done++, ordered.size());
          preparation.add(test, files.converted());
        }
        checkValidation(reference, DataFiles.in("invalid_input", files, log), log);
        return preparation.tests();
      }
    } catch (ProblemException e) {
      log.error(definition.engine().isPresent() ? PackageLayout.ENGINE : "", e.reason());
      return List.of();
    }
  }

  private List<DataFiles> generate(ProblemPackage definition, Path folder)
      throws ProblemException, IOException, InterruptedException {
    var wanted = definition.engine().map(EngineSource::generated).orElse(List.of());
    var generated = new ArrayList<DataFiles>();
    if (!wanted.isEmpty()) {
      try (var engine = engines.open(definition, Priority.BACKGROUND)) {
        for (var test : wanted) {
          Path input =
              Files.writeString(folder.resolve(generated.size() + ".in"), input(engine, test));
          generated.add(new DataFiles("secret/" + test.name(), input, null));
        }
      }
    }
    return generated;
  }

  private static String input(BoxedEngine engine, GeneratedTest test)
      throws ProblemException, IOException, InterruptedException {
    return engine
        .generate(test.seed(), test.size())
        .orElseThrow(() -> new ProblemException("engine.no-generator"));
  }

  private static List<DataFiles> ordered(List<DataFiles> data, FaultLog log) {
    var byName = new TreeMap<String, DataFiles>();
    for (var test : data) {
      if (byName.put(test.name(), test) != null) {
        log.error(test.inputName(), Message.of("package.name-twice"));
      }
    }
    if (data.isEmpty()) {
      log.error(PackageLayout.DATA, Message.of("package.no-tests"));
    } else if (data.stream().allMatch(DataFiles::isSample)) {
      log.warn(PackageLayout.DATA, Message.of("package.no-hidden-tests"));
    }
    return List.copyOf(byName.values());
  }

  private static void checkValidation(Reference reference, List<DataFiles> invalid, FaultLog log)
      throws ProblemException, IOException, InterruptedException {
    if (!reference.validates()) {
      log.warn("", Message.of("intake.not-validated"));
      return;
    }
    for (var test : invalid) {
      var input = new Reference.Input(test.input(), test.inputName(), test.name());
      if (reference.examine(input, null).sound()) {
        log.warn(test.inputName(), Message.of("package.invalid-input-passes"));
      }
    }
  }
}

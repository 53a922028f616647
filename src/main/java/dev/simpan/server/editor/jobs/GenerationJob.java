package dev.simpan.server.editor.jobs;

import dev.simpan.core.explain.input.TestGeneration;
import dev.simpan.core.explain.input.TestGeneration.Scale;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.parts.PartsReader;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Generates tests, and adds the valid and new ones to the working copy. */
@Singleton
public class GenerationJob {
  public static final String ORIGIN = "origin";

  private static final SecureRandom SEEDS = new SecureRandom();

  private final WorkingCopies copies;

  GenerationJob(WorkingCopies copies) {
    this.copies = copies;
  }

  void run(JobRun<StoredAddition> job, JobRun.Material material)
      throws ProblemException, IOException, InterruptedException {
    ProblemPackage definition = material.edited().definition();
    Path folder = Files.createTempDirectory(material.folder(), "");
    var generation = new TestGeneration(material.core(), definition, folder, SEEDS.nextLong(), job);
    var counts = new EnumMap<Scale, Integer>(Scale.class);
    Stream.of(Scale.values())
        .forEach(scale -> counts.put(scale, Integer.parseInt(job.asked(scale.name()))));
    generation.bySize(TestGeneration.Origin.valueOf(job.asked(ORIGIN)), counts);
    if (counts.getOrDefault(Scale.BOUND, 0) > 0) {
      generation.atBounds(material.edited().inputs());
    }
    job.announce(Message.of("intake.stage-checking"), 0, 0);
    var log = new FaultLog();
    List<Path> valid =
        material
            .core()
            .draftCheck()
            .valid(
                definition,
                generation.made().stream().map(TestGeneration.Made::input).toList(),
                log);
    var seen = new HashSet<String>();
    for (Path old : material.edited().inputs()) {
      seen.add(Sha256.ofFile(old));
    }
    var files = new Blobs.Batch();
    var fresh = new LinkedHashMap<String, Scale>();
    for (TestGeneration.Made made : generation.made()) {
      if (valid.contains(made.input()) && seen.add(Sha256.ofFile(made.input()))) {
        fresh.put(files.add(made.input()), made.scale());
      }
    }
    copies.change(
        material.copy().slug(),
        files,
        changes -> {
          // In the same transaction, so that a job which runs twice adds its tests once.
          job.finish(StoredAddition.of(fresh.size(), valid.size() - fresh.size(), log.findings()));
          var numbers = new EnumMap<Scale, Integer>(Scale.class);
          Set<String> taken = Set.copyOf(changes.copy().parts().tests());
          fresh.forEach(
              (hash, scale) -> {
                String name;
                do {
                  name = PartsReader.wordOf(scale) + "-" + numbers.merge(scale, 1, Integer::sum);
                } while (taken.contains(name));
                changes.addTest(name, hash, null);
              });
        });
  }
}

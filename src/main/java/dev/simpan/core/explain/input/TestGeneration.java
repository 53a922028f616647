package dev.simpan.core.explain.input;

import dev.simpan.core.format.BoundCoverage;
import dev.simpan.core.format.InputFormat;
import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.EngineSource;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.reference.AuthoredFormat;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes inputs for new tests, from a problem's engine, generator or input format. */
public final class TestGeneration {
  private static final Message STAGE = Message.of("intake.stage-generating");
  private static final int SMALL_SIZE = 12;
  private static final int TRIES_AT_A_BOUND = 4;

  public enum Origin {
    ENGINE,
    GENERATOR,
    FORMAT;

    /** Those that the problem has, the preferred first. */
    public static List<Origin> of(boolean engine, boolean generator, boolean format) {
      return Stream.of(values())
          .filter(
              origin ->
                  switch (origin) {
                    case ENGINE -> engine;
                    case GENERATOR -> generator && !engine;
                    case FORMAT -> format && !engine;
                  })
          .toList();
    }
  }

  /** The kinds of input. Only a format has bounds. */
  public enum Scale {
    SMALL,
    RANDOM,
    LARGEST,
    BOUND
  }

  public record Made(Scale scale, Path input) {}

  @FunctionalInterface
  private interface Maker {
    Optional<String> input(int seed, int size)
        throws ProblemException, IOException, InterruptedException;
  }

  private final JudgeCore core;
  private final ProblemPackage definition;
  private final Path folder;
  private final SplittableRandom seeds;
  private final ProgressListener progress;
  private final List<Made> made = new ArrayList<>();

  public TestGeneration(
      JudgeCore core,
      ProblemPackage definition,
      Path folder,
      long seed,
      ProgressListener progress) {
    this.core = core;
    this.definition = definition;
    this.folder = folder;
    this.seeds = new SplittableRandom(seed);
    this.progress = progress;
  }

  /** Not yet validated. */
  public List<Made> made() {
    return List.copyOf(made);
  }

  /** Makes so many of each scale but {@code BOUND}. */
  public void bySize(Origin origin, Map<Scale, Integer> counts)
      throws ProblemException, IOException, InterruptedException {
    switch (origin) {
      case ENGINE -> {
        try (var engine = core.engines().open(definition, Priority.BACKGROUND)) {
          bySize(engine::generate, EngineSource.MAX_SIZE, counts);
        }
      }
      case GENERATOR -> {
        var generator =
            definition
                .aids()
                .generator()
                .orElseThrow(() -> new ProblemException("engine.no-generator"));
        try (var tools = new BoxedTools(core, definition, TestSettings.NEW_TEST)) {
          bySize(
              (seed, size) -> Optional.of(tools.generate(generator.program(), seed, size)),
              generator.maxSize(),
              counts);
        }
      }
      case FORMAT -> {
        InputFormat format = format();
        bySize(
            (seed, size) ->
                large(
                    () ->
                        size < format.largestSize()
                            ? format.generate(seed, size)
                            : format.generateLarge(seed, size)),
            format.largestSize(),
            counts);
      }
    }
  }

  /** Makes an input for each bound that neither these inputs reach, nor those made so far. */
  public void atBounds(List<Path> existing) throws ProblemException, IOException {
    InputFormat format = format();
    BoundCoverage coverage = format.newCoverage();
    for (Path input : Stream.concat(existing.stream(), made.stream().map(Made::input)).toList()) {
      coverage.read(input);
    }
    for (FormatBound bound : coverage.unreached()) {
      for (int tries = 0; tries < TRIES_AT_A_BOUND && !coverage.reaches(bound); tries++) {
        progress.report(STAGE, made.size(), 0);
        String input = large(() -> format.generateAt(bound, seeds.nextLong())).orElse("");
        int before = coverage.unreached().size();
        if (!input.isEmpty()
            && coverage.read(new StringReader(input)).isEmpty()
            && coverage.unreached().size() < before) {
          keep(Scale.BOUND, input);
        }
      }
    }
  }

  /** Random sizes rise by equal factors from the small ones to the largest. */
  private void bySize(Maker maker, int largest, Map<Scale, Integer> counts)
      throws ProblemException, IOException, InterruptedException {
    int total = counts.values().stream().mapToInt(Integer::intValue).sum();
    int small = Math.min(SMALL_SIZE, Math.max(1, largest / 2));
    for (Scale scale : List.of(Scale.SMALL, Scale.RANDOM, Scale.LARGEST)) {
      int count = counts.getOrDefault(scale, 0);
      for (int done = 1; done <= count; done++) {
        progress.report(STAGE, made.size(), total);
        double size =
            switch (scale) {
              case SMALL -> Math.ceil((double) small * done / count);
              case RANDOM -> small * Math.pow((double) largest / small, done / (count + 1.0));
              default -> largest;
            };
        Optional<String> input = maker.input(seeds.nextInt(1, Integer.MAX_VALUE), (int) size);
        if (input.isPresent()) {
          keep(scale, input.get());
        }
      }
    }
  }

  private static Optional<String> large(Supplier<Optional<String>> making) {
    synchronized (Candidates.ONE_LARGE_AT_A_TIME) {
      return making.get();
    }
  }

  private InputFormat format() throws ProblemException {
    return AuthoredFormat.of(definition, new FaultLog())
        .orElseThrow(() -> new ProblemException("intake.no-format"));
  }

  private void keep(Scale scale, String input) throws IOException {
    made.add(new Made(scale, Files.writeString(folder.resolve(made.size() + ".in"), input)));
  }
}

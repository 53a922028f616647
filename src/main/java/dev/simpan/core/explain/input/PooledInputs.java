package dev.simpan.core.explain.input;

import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Inputs for a problem that has no engine: first those of its pool, and then new ones. */
public final class PooledInputs implements InputSource {
  /** So many draws in a row with nothing new show that the small inputs have run out. */
  private static final int MOST_REPEATS = 150;

  /** By then a mistake that any input shows has been met on a smaller one. */
  private static final int SAMPLES_AFTER = 12;

  private static final int LARGE_AFTER = 24;
  private static final int LARGE_EVERY = 12;
  private static final int FIRST_LARGE_SIZE = 100;
  private static final int MOST_LARGE = 40;
  private static final int TRIES_AT_A_SIZE = 3;
  private static final int DRAWS_PER_FRESH_INPUT = 4;
  private static final int MAX_SAMPLE_BYTES = 64 * 1024;

  /** With only a generator, smaller inputs must be drawn anew. Below this, that is not worth it. */
  private static final int SHORT_ENOUGH = 16;

  /** Cutting takes tens of times an input's memory, so a longer one is drawn anew too. */
  private static final int LONGEST_TO_CUT = 200_000;

  /** On the tiniest inputs, unlike programs often agree, which is no evidence for a name. */
  private static final int TOO_TINY_FOR_NAMING = 24;

  private final JudgeCore core;
  private final ProblemPackage definition;
  private final InputPool pool;
  private final BoxedTools tools;
  private final AuthorPrograms programs;
  private final Vetting vetting;
  private final Oracle oracle;
  private final Candidates candidates;
  private final Deque<SolvedInput> samples = new ArrayDeque<>();
  private final List<Message> remarks;
  private final Cursor searching = new Cursor();
  private final Cursor modest = new Cursor();
  private int turns;
  private int largeTurns;

  /** One reader's way through the small inputs. */
  private final class Cursor {
    private final Set<Integer> unpooled = new HashSet<>();
    private int index;
    private int met;
    private int repeats;

    boolean exhausted() {
      return repeats >= MOST_REPEATS;
    }

    /** Empty if a new input had to be drawn, and was invalid or not new. */
    Optional<SolvedInput> advance() throws ProblemException, IOException, InterruptedException {
      if (pool.get(index).isEmpty()) {
        Optional<SolvedInput> drawn = draw();
        if (drawn.isEmpty() || !pool.append(drawn.get())) {
          met += drawn.isPresent() ? 1 : 0;
          return drawn;
        }
      }
      met++;
      return pool.get(index++);
    }

    private Optional<SolvedInput> draw()
        throws ProblemException, IOException, InterruptedException {
      Candidates.Draw draw = candidates.small(pool.draw());
      String input = draw.input();
      boolean novel = !input.isEmpty() && !pool.holds(input) && unpooled.add(input.hashCode());
      repeats = novel ? 0 : repeats + 1;
      Optional<SolvedInput> solved = novel ? oracle.solved(input) : Optional.empty();
      candidates.report(draw, solved.isPresent());
      return solved;
    }
  }

  private PooledInputs(
      JudgeCore core,
      Problem problem,
      InputPool pool,
      BoxedTools tools,
      AuthorPrograms programs,
      long seed)
      throws IOException, InterruptedException {
    this.core = core;
    this.definition = problem.definition();
    this.pool = pool;
    this.tools = tools;
    this.programs = programs;
    Optional<Vetting> known = pool.vetting();
    this.vetting =
        known.isPresent() ? known.get() : new Vetter(core, problem, tools, programs).vet();
    if (vetting.sufficient()) {
      pool.keep(vetting);
    }
    this.remarks = new ArrayList<>(vetting.remarks());
    for (TestCase test : problem.tests()) {
      if (test.sample()
          && Files.size(test.input()) + Files.size(test.answer()) <= MAX_SAMPLE_BYTES) {
        samples.add(SolvedInput.of(test));
      }
    }
    this.oracle =
        new Oracle(problem, vetting, pool, tools, programs, new OutputChecker(core, problem));
    this.candidates =
        new Candidates(vetting, samples.stream().map(SolvedInput::input).toList(), tools, seed);
  }

  public static PooledInputs open(JudgeCore core, Problem problem, InputPools pools, long seed)
      throws IOException, InterruptedException {
    return open(core, problem, pools, seed, TestSettings.NEW_TEST);
  }

  /** Of inputs that the validators accept with the arguments that the test of this name has. */
  public static PooledInputs open(
      JudgeCore core, Problem problem, InputPools pools, long seed, String likeTest)
      throws IOException, InterruptedException {
    var tools = new BoxedTools(core, problem.definition(), likeTest);
    var programs = new AuthorPrograms(core, problem);
    try {
      return new PooledInputs(core, problem, pools.of(problem), tools, programs, seed);
    } catch (IOException | InterruptedException | RuntimeException e) {
      programs.close();
      tools.close();
      throw e;
    }
  }

  /** False if nothing vouches for an input, or nothing gives its answer. */
  public boolean canGenerate() {
    return vetting.sufficient() && candidates.canMakeAny();
  }

  /** Where the inputs come from. */
  public List<Message> origins() {
    return candidates.origins();
  }

  /** What could not be used so far, for the admin. */
  public List<Message> remarks() {
    return Stream.concat(remarks.stream(), candidates.generatorFault().stream())
        .distinct()
        .toList();
  }

  /** Between the package's own programs, in this search or an earlier one. */
  public List<Message> disagreements() {
    return pool.disagreements();
  }

  @Override
  public Optional<SolvedInput> next(SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    while (effort.isLeft()) {
      boolean exhausted = searching.exhausted();
      turns++;
      Optional<SolvedInput> found;
      if (!samples.isEmpty() && (exhausted || turns > SAMPLES_AFTER)) {
        found = Optional.of(samples.remove());
      } else if (exhausted && largeTurns >= MOST_LARGE) {
        break;
      } else if (exhausted || isLargeTurn()) {
        found = ofSize(nextLargeSize());
      } else {
        found = searching.advance();
      }
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private boolean isLargeTurn() {
    return turns >= LARGE_AFTER && turns % LARGE_EVERY == 0 && largeTurns < MOST_LARGE;
  }

  /** Ten times larger at each turn up to the largest, and then from the start. */
  private int nextLargeSize() {
    int steps =
        1 + (int) Math.ceil(Math.log10(Math.max(1.0, (double) largestSize() / FIRST_LARGE_SIZE)));
    double size = FIRST_LARGE_SIZE * Math.pow(10, largeTurns++ % steps);
    return (int) Math.min(size, largestSize());
  }

  @Override
  public List<GeneratedInput> fresh(int count, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException {
    var fresh = new ArrayList<GeneratedInput>();
    int skipped = mistakes.isEmpty() ? 0 : Math.max(TOO_TINY_FOR_NAMING, searching.met);
    for (int draws = 0;
        fresh.size() < count && draws < DRAWS_PER_FRESH_INPUT * count && !modest.exhausted();
        draws++) {
      Optional<SolvedInput> found = modest.advance();
      if (found.isPresent() && modest.met > skipped) {
        String input = found.get().input();
        fresh.add(new GeneratedInput(input, found.get().expected(), solveWrongly(input, mistakes)));
      }
    }
    return fresh;
  }

  @Override
  public int largestSize() {
    return candidates.largestSize();
  }

  @Override
  public Optional<SolvedInput> ofSize(int size)
      throws ProblemException, IOException, InterruptedException {
    Optional<SolvedInput> found = Optional.empty();
    for (int tries = 0; found.isEmpty() && tries < TRIES_AT_A_SIZE; tries++) {
      String input = candidates.large(size, tries);
      found = input.isEmpty() ? Optional.empty() : solved(input);
    }
    return found;
  }

  @Override
  public List<String> smallerThan(String input)
      throws ProblemException, IOException, InterruptedException {
    if (vetting.checksChanges() && input.length() <= LONGEST_TO_CUT) {
      return candidates.smallerThan(input);
    }
    List<String> generated =
        input.length() > SHORT_ENOUGH ? candidates.drawnShorterThan(input.length()) : List.of();
    return Stream.concat(pool.inputsShorterThan(input.length()).stream(), generated.stream())
        .sorted(Comparator.comparingInt(String::length))
        .toList();
  }

  @Override
  public Optional<SolvedInput> solved(String input)
      throws ProblemException, IOException, InterruptedException {
    return oracle.solved(input);
  }

  @Override
  public boolean standsBy(SolvedInput example) throws IOException, InterruptedException {
    return oracle.standsBy(example);
  }

  /** Those of the author's whose programs compile. */
  @Override
  public List<NamedMistake> mistakes() throws IOException, InterruptedException {
    var usable = new ArrayList<NamedMistake>();
    for (SearchAids.KnownMistake mistake : definition.aids().mistakes()) {
      try {
        core.programs().program(mistake.program(), Priority.BACKGROUND);
        usable.add(new NamedMistake(mistake.id(), mistake.hint()));
      } catch (ProblemException e) {
        remarks.add(Vetter.about(definition.nameOf(mistake.program()), e));
      }
    }
    return usable;
  }

  @Override
  public List<Optional<String>> solveWrongly(String input, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException {
    var outputs = new ArrayList<Optional<String>>();
    for (NamedMistake wanted : mistakes) {
      var known =
          definition.aids().mistakes().stream()
              .filter(one -> one.id().equals(wanted.id()))
              .findAny();
      outputs.add(oracle.wrongOutput(known.orElseThrow(), input));
    }
    return outputs;
  }

  @Override
  public Optional<Replay> replay(String input, Optional<NamedMistake> mistake) {
    return Optional.empty();
  }

  @Override
  public void close() {
    try (tools) {
      programs.close();
    }
  }
}

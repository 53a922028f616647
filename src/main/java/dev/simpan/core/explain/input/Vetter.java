package dev.simpan.core.explain.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.ProgramRunner.Execution;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.format.InputFormat;
import dev.simpan.core.format.infer.FormatInference;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.problem.reference.AuthoredFormat;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tries a package's programs on its own tests, before a search relies on them. */
final class Vetter {
  private static final int SOLUTIONS_TO_AGREE = 3;
  private static final int TESTS_FOR_THE_REFERENCE = 12;
  private static final int TESTS_FOR_OTHERS = 3;
  private static final Duration ALIKE_WITHIN = Duration.ofMillis(60);
  private static final int INFERRED_FROM_BYTES = 3 << 20;
  private static final int MAX_TRIED_BYTES = 256 * 1024;

  /** No problem's input looks like this, so validators that pass it check nothing. */
  private static final String NONSENSE = "?! \t-\n\n~ 1e 0x\n".repeat(3);

  private static final Pattern NOT_A_PROGRAM =
      Pattern.compile("(?i)(readme|licen[cs]e).*|.*\\.(md|txt|ya?ml)");

  /** Those that start soonest first. */
  private static final List<String> LANGUAGES = List.of("c", "cpp", "java");

  private final JudgeCore core;
  private final Problem problem;
  private final ProblemPackage definition;
  private final BoxedTools tools;
  private final AuthorPrograms programs;
  private final List<TestCase> smallTests;
  private final List<Message> remarks = new ArrayList<>();

  Vetter(JudgeCore core, Problem problem, BoxedTools tools, AuthorPrograms programs) {
    this.core = core;
    this.problem = problem;
    this.definition = problem.definition();
    this.tools = tools;
    this.programs = programs;
    this.smallTests =
        problem.tests().stream()
            .filter(test -> bytesOf(test) <= MAX_TRIED_BYTES)
            .sorted(
                Comparator.comparing((TestCase test) -> !test.sample())
                    .thenComparingLong(Vetter::bytesOf))
            .toList();
  }

  Vetting vet() throws IOException, InterruptedException {
    List<Path> declared =
        definition.validators().stream()
            .filter(path -> !NOT_A_PROGRAM.matcher(PackageLayout.name(path)).matches())
            .toList();
    var working = new ArrayList<Path>();
    for (Path validator : declared) {
      if (works(validator)) {
        working.add(validator);
      }
    }
    // The one that does not work may be the one that knows a rule.
    boolean vouching = !working.isEmpty() && working.equals(declared) && refuseNonsense(working);
    Optional<InputFormat> authored = AuthoredFormat.of(definition, new FaultLog());
    List<InputFormat> inferred = vouching && authored.isEmpty() ? infer() : List.of();
    return new Vetting(
        working, vouching, solutions(), generator(), authored, inferred, List.copyOf(remarks));
  }

  private boolean works(Path validator) throws IOException, InterruptedException {
    String name = definition.nameOf(validator);
    try {
      String words = "";
      // A group of tests may have arguments of its own, so one test that passes is enough.
      Stream<TestCase> last =
          problem.tests().stream()
              .filter(test -> bytesOf(test) <= MAX_TRIED_BYTES)
              .reduce((earlier, later) -> later)
              .stream();
      for (TestCase test :
          Stream.concat(smallTests.stream().limit(TESTS_FOR_OTHERS), last).toList()) {
        PackageTool.Exit exit =
            tools.validate(validator, SolvedInput.of(test).input().replace("\r\n", "\n"));
        if (exit.accepts()) {
          return true;
        }
        words = exit.lastWords();
      }
      remarks.add(Message.of("readiness.validator-fails", name, words));
    } catch (ProblemException e) {
      remarks.add(about(name, e));
    }
    return false;
  }

  private boolean refuseNonsense(List<Path> validators) throws IOException, InterruptedException {
    try {
      for (Path validator : validators) {
        if (!tools.validate(validator, NONSENSE).accepts()) {
          return true;
        }
      }
      remarks.add(Message.of("readiness.validators-accept-all"));
    } catch (ProblemException e) {
      remarks.add(e.reason());
    }
    return false;
  }

  /** From the small tests, which show the layout, and two large ones, which show the bounds. */
  private List<InputFormat> infer() throws IOException {
    List<TestCase> bySize =
        problem.tests().stream()
            .filter(test -> inputBytesOf(test) <= INFERRED_FROM_BYTES)
            .sorted(Comparator.comparingLong(Vetter::inputBytesOf))
            .toList();
    var samples = new ArrayList<String>();
    var hidden = new ArrayList<String>();
    long read = 0;
    for (int index = 0; index < bySize.size(); index++) {
      TestCase test = bySize.get(index);
      read += inputBytesOf(test);
      if (read <= INFERRED_FROM_BYTES || index >= bySize.size() - 2) {
        (test.sample() ? samples : hidden).add(new String(Files.readAllBytes(test.input()), UTF_8));
      }
    }
    List<InputFormat> inferred = FormatInference.infer(samples, hidden);
    if (inferred.isEmpty() && definition.aids().generator().isEmpty()) {
      remarks.add(Message.of("readiness.no-format-inferred"));
    }
    return inferred;
  }

  private Optional<SearchAids.Generator> generator() throws IOException, InterruptedException {
    Optional<SearchAids.Generator> generator = definition.aids().generator();
    try {
      if (generator.isPresent()) {
        core.programs().program(generator.get().program(), Priority.BACKGROUND);
      }
      return generator;
    } catch (ProblemException e) {
      remarks.add(about(definition.nameOf(generator.orElseThrow().program()), e));
      return Optional.empty();
    }
  }

  /** The quickest first, since it runs on every input. */
  private List<Path> solutions() throws IOException, InterruptedException {
    var times = new LinkedHashMap<Path, Duration>();
    for (Path solution : definition.solutionsPreferring(LANGUAGES)) {
      if (times.size() < SOLUTIONS_TO_AGREE) {
        quickestRun(solution, TESTS_FOR_OTHERS).ifPresent(time -> times.put(solution, time));
      }
    }
    var passing = new ArrayList<>(times.keySet());
    passing.sort(
        Comparator.comparing(
            solution -> requireNonNull(times.get(solution)).dividedBy(ALIKE_WITHIN)));
    while (!passing.isEmpty() && quickestRun(passing.get(0), TESTS_FOR_THE_REFERENCE).isEmpty()) {
      passing.remove(0);
    }
    return passing;
  }

  /** Empty unless it passes that many of the smallest tests. */
  private Optional<Duration> quickestRun(Path solution, int tests)
      throws IOException, InterruptedException {
    String name = definition.nameOf(solution);
    var checker = new OutputChecker(core, problem);
    var slots = core.sandbox().slots();
    var times = new ArrayList<Duration>();
    try {
      core.programs().program(solution, Priority.BACKGROUND);
      for (TestCase test : smallTests.stream().limit(tests).toList()) {
        var example = SolvedInput.of(test);
        Duration before = slots.heldByThisThread();
        Execution run =
            programs.runQuickly(solution, example.input(), 2 * problem.limits().timeMs());
        times.add(slots.heldByThisThread().minus(before));
        if (run.outcome() != RunResult.Outcome.OK
            || !checker.like(test).accepts(example, run.output())) {
          remarks.add(Message.of("readiness.solution-fails", name, test.name()));
          return Optional.empty();
        }
      }
      return Optional.of(times.stream().min(Comparator.naturalOrder()).orElse(Duration.ZERO));
    } catch (ProblemException e) {
      remarks.add(about(name, e));
      return Optional.empty();
    }
  }

  static Message about(String file, ProblemException fault) {
    return fault.reason().within("readiness.about", file);
  }

  private static long bytesOf(TestCase test) {
    return inputBytesOf(test) + test.answer().toFile().length();
  }

  private static long inputBytesOf(TestCase test) {
    return test.input().toFile().length();
  }
}

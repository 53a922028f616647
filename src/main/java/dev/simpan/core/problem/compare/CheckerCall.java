package dev.simpan.core.problem.compare;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Wiring;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.problem.score.Award;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a checker or an interactor, in its own convention.
 *
 * @param scored whether the problem has a use for {@code score.txt}
 * @param feedback an empty folder, which gets the files that it leaves
 */
public record CheckerCall(
    Convention convention, TestCase test, boolean scored, Path feedback, Path stdout) {
  /** For those who are not told a test's points. */
  private static final double FULL_POINTS = 100;

  private static final int MAX_MESSAGE_BYTES = 4096;
  private static final Set<Integer> CRASH_CODES = Set.of(132, 134, 135, 136, 139);
  private static final String INPUT = Invocation.pathOf("test.in");
  private static final String ANSWER = Invocation.pathOf("test.ans");
  private static final String OUTPUT = Invocation.pathOf("test.out");

  Invocation asChecker(Path output) throws IOException {
    if (convention == Convention.SYZOJ) {
      var files = Map.of("input", test.input(), "answer", test.answer(), "user_out", output);
      return new Invocation(
          nothing(), stdout, List.of(), files, feedback, new Wiring.Streams(Invocation.pathOf("")));
    }
    if (convention.acceptingCode() != 0) {
      return new Invocation(
          output, stdout, icpcArguments(), testFiles(), feedback, Wiring.standard());
    }
    List<String> arguments =
        switch (convention) {
          case HUSTOJ -> List.of(INPUT, ANSWER, OUTPUT);
          case QDUOJ -> List.of(INPUT, OUTPUT);
          case LEMON ->
              List.of(
                  INPUT,
                  OUTPUT,
                  ANSWER,
                  Scheme.plain(fullPoints()),
                  Invocation.FEEDBACK + "score",
                  Invocation.FEEDBACK + "message");
          default -> List.of(INPUT, OUTPUT, ANSWER);
        };
    var files = new HashMap<>(testFiles());
    files.put("test.out", output);
    return new Invocation(nothing(), stdout, arguments, files, feedback, Wiring.standard());
  }

  /** A testlib one writes the file of this name for the checker. */
  public Invocation asInteractor(String transcript) {
    List<String> arguments =
        convention == Convention.ICPC
            ? icpcArguments()
            : List.of(INPUT, Invocation.FEEDBACK + transcript, ANSWER);
    return new Invocation(
        test.input(), stdout, arguments, testFiles(), feedback, new Wiring.Answering());
  }

  /**
   * @param role {@code checker} or {@code interactor}, for a fault's message
   * @throws ProblemException if it has neither accepted nor rejected
   */
  public CheckerResult read(PackageTool.Exit exit, String role)
      throws ProblemException, IOException {
    if (exit.overLimit()) {
      throw new ProblemException("compare." + role + "-over-limit");
    }
    int code = exit.code();
    Optional<CheckerResult> result =
        switch (convention) {
          case ICPC, HYDRO_KATTIS ->
              exit.accepts() || exit.rejects()
                  ? Optional.of(ofFeedback(exit.accepts()))
                  : Optional.empty();
          case TESTLIB, HYDRO_TESTLIB -> TestlibReply.of(exit).map(reply -> ofTestlib(reply, exit));
          case HUSTOJ ->
              CRASH_CODES.contains(code)
                  ? Optional.empty()
                  : Optional.of(withShare(code == 0 ? 1 : 0, wordsOf(exit)));
          case QDUOJ ->
              code > 1 ? Optional.empty() : Optional.of(withShare(1 - code, wordsOf(exit)));
          case LEMON -> {
            String said = textOf(feedback.resolve("message"));
            yield numberIn(feedback.resolve("score"))
                .filter(unused -> code == 0)
                .map(points -> withShare(shareOf(points), said));
          }
          case SYZOJ ->
              numberIn(stdout)
                  .filter(unused -> code == 0)
                  .map(percent -> withShare(percent / FULL_POINTS, exit.lastWords()));
        };
    String key =
        convention == Convention.ICPC
            ? "compare." + role + "-failed"
            : "compare." + role + "-unclear";
    return result.orElseThrow(
        () -> new ProblemException(key, code, exit.lastWords(), convention.word()));
  }

  private CheckerResult ofFeedback(boolean accepted) throws ProblemException, IOException {
    List<Message> remarks =
        accepted
            ? List.of()
            : remarks(
                textOf(feedback.resolve("judgemessage.txt")),
                textOf(feedback.resolve("teammessage.txt")));
    if (convention == Convention.HYDRO_KATTIS) {
      double share = accepted ? 0 : shareOf(numberIn(feedback.resolve("score.txt")).orElse(0.0));
      return new CheckerResult(accepted, null, remarks, partial(Math.min(1, share)));
    }
    try {
      return new CheckerResult(accepted, null, remarks, scored ? award(accepted) : null);
    } catch (ProblemException e) {
      if (!test.sample()) {
        throw e;
      }
      return new CheckerResult(accepted, null, remarks, null);
    }
  }

  private @Nullable Award award(boolean accepted) throws ProblemException, IOException {
    Path points = feedback.resolve("score.txt");
    Path multiplier = feedback.resolve("score_multiplier.txt");
    List<Path> written = Stream.of(points, multiplier).filter(Files::exists).toList();
    if (written.isEmpty()) {
      return null;
    }
    if (!accepted) {
      // Whether that is a fault depends on the package's form, which its groups know.
      return new Award(Award.Kind.POINTS, 0);
    }
    if (written.size() > 1) {
      throw new ProblemException("score.both-files");
    }
    Path file = written.get(0);
    boolean share = file.equals(multiplier);
    Optional<Double> value =
        numberIn(file).filter(number -> !share || (number >= 0 && number <= 1));
    if (value.isEmpty()) {
      throw new ProblemException(
          "score.not-a-score", PackageLayout.name(file), SafeText.of(textOf(file), 100));
    }
    return new Award(share ? Award.Kind.MULTIPLIER : Award.Kind.POINTS, value.get());
  }

  private CheckerResult ofTestlib(TestlibReply reply, PackageTool.Exit exit) {
    double points = reply.points().orElse(0);
    double share =
        convention == Convention.TESTLIB
            ? shareOf(points)
            : points > 1 ? points / FULL_POINTS : points;
    return withShare(reply.accepted() ? 1 : share, exit.lastWords());
  }

  /** Other judges accept only what gets all its points. */
  private static CheckerResult withShare(double share, String said) {
    return share >= 1 - 1e-9
        ? CheckerResult.ACCEPTED
        : new CheckerResult(false, null, remarks(said), partial(share));
  }

  private static @Nullable Award partial(double share) {
    return share > 0 ? new Award(Award.Kind.PARTIAL, share) : null;
  }

  private double shareOf(double points) {
    return fullPoints() > 0 ? points / fullPoints() : Math.signum(points);
  }

  /** An import gives them as the test's one argument. */
  private double fullPoints() {
    return test.checkerArguments().stream()
        .findFirst()
        .flatMap(YamlValue::decimal)
        .orElse(FULL_POINTS);
  }

  private List<String> icpcArguments() {
    var flags =
        convention == Convention.ICPC ? test.checkerArguments().stream() : Stream.<String>empty();
    return Stream.concat(Stream.of(INPUT, ANSWER, Invocation.FEEDBACK), flags).toList();
  }

  private Map<String, Path> testFiles() {
    return Map.of("test.in", test.input(), "test.ans", test.answer());
  }

  private Path nothing() throws IOException {
    return Files.writeString(stdout.resolveSibling("stdin"), "");
  }

  private String wordsOf(PackageTool.Exit exit) throws IOException {
    return exit.orElse(stdout).lastWords();
  }

  private static List<Message> remarks(String... texts) {
    return Stream.of(texts)
        .filter(text -> !text.isEmpty())
        .map(text -> Message.of("compare.checker-said", text))
        .toList();
  }

  private static Optional<Double> numberIn(Path file) throws IOException {
    return YamlValue.decimal(textOf(file)).filter(Double::isFinite);
  }

  private static String textOf(Path file) throws IOException {
    return Files.isRegularFile(file) ? SafeText.head(file, MAX_MESSAGE_BYTES).strip() : "";
  }
}

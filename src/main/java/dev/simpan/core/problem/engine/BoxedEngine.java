package dev.simpan.core.problem.engine;

import dev.simpan.core.problem.engine.EngineReplyReader.Decoder;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.ServiceBox;
import dev.simpan.core.sandbox.ServiceStoppedException;
import dev.simpan.core.sandbox.box.BoxLimits;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An engine in its box. A call that crashes or hangs throws {@link ProblemException}, and the next
 * call works again. Every call but {@code solve} also throws for an invalid input.
 */
public final class BoxedEngine implements AutoCloseable {
  /** A large input gets a further second for each mebibyte. */
  private static final Duration CALL_TIME = Duration.ofSeconds(10);

  private static final String THREW = "engine.crashed";

  private static final int DONE = 0;
  private static final int INVALID = 1;
  private static final int FAILED = 2;

  /** What came back: a result, or the engine's failure to give one. */
  @FunctionalInterface
  private interface Answer<T> {
    T get() throws ProblemException;
  }

  @FunctionalInterface
  private interface OnInvalid<T> {
    T handle(InputRemark remark) throws ProblemException;
  }

  private final ServiceBox box;
  private final Priority priority;

  BoxedEngine(ServiceBox box, Priority priority) {
    this.box = box;
    this.priority = priority;
  }

  /** Whether the engine merely threw, as opposed to hanging or taking its JVM down. */
  public static boolean isPlainException(ProblemException failure) {
    return failure.reason().key().equals(THREW);
  }

  /** Checks an input strictly, and solves it. */
  public EngineAnswer<String> solve(String input)
      throws ProblemException, IOException, InterruptedException {
    return solve(EngineRequest.of("solve", input), EngineReplyReader::text);
  }

  /** The same for files, which never enter the heap. */
  public EngineAnswer<Path> solve(Path input, Path answer)
      throws ProblemException, IOException, InterruptedException {
    if (Files.size(input) > EngineReplyReader.MAX_FILE_BYTES) {
      throw new ProblemException("engine.input-too-large", EngineReplyReader.MAX_FILE_BYTES >> 20);
    }
    return solve(new EngineRequest("solve", List.of(), input), reply -> reply.textInto(answer));
  }

  private <A> EngineAnswer<A> solve(EngineRequest request, Decoder<A> answer)
      throws ProblemException, IOException, InterruptedException {
    return this.<EngineAnswer<A>>call(
        request,
        reply -> {
          var warnings = reply.list(EngineReplyReader::remark);
          return new EngineAnswer.Solved<>(answer.read(reply), warnings);
        },
        EngineAnswer.Invalid::new);
  }

  /** An input of a size from 1 to 100. Empty if the engine has no generator. */
  public Optional<String> generate(long seed, int size)
      throws ProblemException, IOException, InterruptedException {
    var request = EngineRequest.of("generate", Long.toString(seed), Integer.toString(size));
    return call(request, EngineReplyReader::optional);
  }

  /**
   * Generates and solves several inputs in one call, since a call costs far more than a small game.
   * Inputs that the engine warns of are left out.
   */
  public List<GeneratedInput> sample(long firstSeed, int size, int count, List<String> mistakeIds)
      throws ProblemException, IOException, InterruptedException {
    var numbers =
        Stream.of(Long.toString(firstSeed), Integer.toString(size), Integer.toString(count));
    return call(
        new EngineRequest("sample", Stream.concat(numbers, mistakeIds.stream()).toList(), null),
        reply ->
            reply.list(
                r -> new GeneratedInput(r.text(), r.text(), r.list(EngineReplyReader::optional))));
  }

  /** Simpler inputs, the boldest cut first. */
  public List<String> smaller(String input)
      throws ProblemException, IOException, InterruptedException {
    return call(EngineRequest.of("smaller", input), reply -> reply.list(EngineReplyReader::text));
  }

  /** The right game, turn by turn. */
  public List<ReplayStep> steps(String input)
      throws ProblemException, IOException, InterruptedException {
    return call(EngineRequest.of("steps", input), reply -> reply.list(BoxedEngine::step));
  }

  /** The game under one wrong rule. */
  public List<ReplayStep> steps(String input, String mistakeId)
      throws ProblemException, IOException, InterruptedException {
    return call(
        EngineRequest.of("steps", input, mistakeId), reply -> reply.list(BoxedEngine::step));
  }

  public List<NamedMistake> mistakes() throws ProblemException, IOException, InterruptedException {
    return call(
        EngineRequest.of("mistakes"),
        reply -> reply.list(r -> new NamedMistake(r.sentence(), r.bilingual())));
  }

  /** The output under each of these wrong rules in turn; empty where the rule crashes. */
  public List<Optional<String>> solveWrongly(String input, List<String> mistakeIds)
      throws ProblemException, IOException, InterruptedException {
    var arguments = Stream.concat(Stream.of(input), mistakeIds.stream()).toList();
    return call(
        new EngineRequest("solve-wrongly", arguments, null),
        reply -> reply.list(EngineReplyReader::optional));
  }

  private static ReplayStep step(EngineReplyReader reply) throws IOException {
    return new ReplayStep(
        reply.list(EngineReplyReader::text),
        reply.list(stat -> new ReplayStep.Stat(stat.bilingual(), stat.sentence())),
        reply.bilingual());
  }

  private <T> T call(EngineRequest request, Decoder<T> result)
      throws ProblemException, IOException, InterruptedException {
    return call(
        request,
        result,
        remark -> {
          throw new ProblemException("engine.invalid-input", remark.line());
        });
  }

  private <T> T call(EngineRequest request, Decoder<T> result, OnInvalid<T> onInvalid)
      throws ProblemException, IOException, InterruptedException {
    var time = CALL_TIME.plusSeconds(request.fileBytes() >> 20);
    try {
      return box.call(
              BoxLimits.of(time, EngineReplyReader.MAX_FILE_BYTES),
              priority,
              (toBox, fromBox) -> {
                request.writeTo(toBox);
                return read(new EngineReplyReader(fromBox), result, onInvalid);
              })
          .get();
    } catch (ServiceStoppedException e) {
      if (e.getCause() instanceof ProtocolException) {
        throw new ProblemException("engine.bad-reply");
      }
      throw switch (e.result().ending()) {
        case CPU_LIMIT, WALL_LIMIT -> new ProblemException("engine.too-slow", time.toSeconds());
        case MEMORY_LIMIT -> new ProblemException("engine.out-of-memory");
        case OUTPUT_LIMIT -> new ProblemException("engine.bad-reply");
        case EXITED, SIGNALED -> new ProblemException("engine.stopped");
      };
    }
  }

  private static <T> Answer<T> read(
      EngineReplyReader reply, Decoder<T> result, OnInvalid<T> onInvalid) throws IOException {
    switch (reply.status()) {
      case DONE -> {
        T value = result.read(reply);
        return () -> value;
      }
      case INVALID -> {
        var remark = reply.remark();
        return () -> onInvalid.handle(remark);
      }
      case FAILED -> {
        String cause = reply.sentence();
        return () -> {
          throw new ProblemException(THREW, cause);
        };
      }
      default -> throw new ProtocolException("Unknown status");
    }
  }

  @Override
  public void close() {
    box.close();
  }
}

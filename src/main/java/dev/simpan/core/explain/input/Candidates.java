package dev.simpan.core.explain.input;

import dev.simpan.core.format.InputFormat;
import dev.simpan.core.format.infer.SampleChanges;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Makes inputs that may be valid, in every way that something vouches for. */
final class Candidates {
  private static final int FIRST_CEILING = 2;
  private static final int LAST_CEILING = 40;
  private static final int DRAWS_PER_SIZE = 6;
  private static final int GENERATOR_FAULTS_BORNE = 20;
  private static final int DRAWS_FOR_SHORTER = 40;
  private static final int MAIN_SHARE = 4;
  private static final int MOST_TO_CHANGE = 200;

  /** A format makes its inputs in this JVM, outside the slots, and a large one takes much heap. */
  static final Object ONE_LARGE_AT_A_TIME = new Object();

  @FunctionalInterface
  private interface Making {
    Optional<String> input(int size) throws IOException, InterruptedException;
  }

  /** A way of making inputs. One whose inputs are seldom new and valid gets fewer draws. */
  static final class Maker {
    private final Making small;
    private final int share;
    private double useful = 1;

    private Maker(Making small, int share) {
      this.small = small;
      this.share = share;
    }

    private void report(boolean newAndValid) {
      useful = 0.8 * useful + (newAndValid ? 0.2 : 0.02);
    }

    private double weight() {
      return share * useful;
    }
  }

  /** The input is empty if none came of it. */
  record Draw(Maker maker, String input) {}

  private final Vetting vetting;
  private final BoxedTools tools;
  private final Random random;
  private final List<InputFormat> formats;

  /** Where a rule is seldom met by chance, a change to an input that meets it often still does. */
  private final List<String> valid;

  private final List<Maker> makers = new ArrayList<>();
  private Optional<Message> generatorFault = Optional.empty();
  private int faultsInARow;

  Candidates(Vetting vetting, List<String> samples, BoxedTools tools, long seed) {
    this.vetting = vetting;
    this.tools = tools;
    this.random = new Random(seed);
    this.valid = new ArrayList<>(samples);
    this.formats = vetting.authored().map(List::of).orElse(vetting.inferred());
    if (vetting.generator().isPresent()) {
      makers.add(new Maker(this::generated, MAIN_SHARE));
    }
    for (InputFormat format : formats) {
      int share = format.equals(formats.get(0)) ? MAIN_SHARE : 1;
      makers.add(new Maker(size -> format.generate(random.nextLong(), size), share));
    }
    if (vetting.vouching() && vetting.authored().isEmpty() && !samples.isEmpty()) {
      makers.add(
          new Maker(
              size -> SampleChanges.of(valid.get(random.nextInt(valid.size())), random.nextLong()),
              2));
    }
  }

  List<Message> origins() {
    var keys = new ArrayList<String>();
    vetting.generator().ifPresent(unused -> keys.add("readiness.from-generator"));
    if (!formats.isEmpty()) {
      keys.add(
          vetting.authored().isPresent() ? "readiness.from-format" : "readiness.from-inferred");
    }
    return keys.isEmpty()
        ? List.of(Message.of("readiness.from-samples"))
        : keys.stream().map(Message::of).toList();
  }

  boolean canMakeAny() {
    return !makers.isEmpty();
  }

  Optional<Message> generatorFault() {
    return generatorFault;
  }

  /** The more have been drawn before it, the larger it may be. */
  Draw small(int drawnBefore) throws IOException, InterruptedException {
    int ceiling = Math.min(LAST_CEILING, FIRST_CEILING + drawnBefore / DRAWS_PER_SIZE);
    Maker maker = choose();
    return new Draw(
        maker, maker.small.input(random.nextInt(1 + ceiling / 6, ceiling + 1)).orElse(""));
  }

  void report(Draw draw, boolean newAndValid) {
    draw.maker().report(newAndValid);
    if (newAndValid && valid.size() < MOST_TO_CHANGE) {
      valid.add(draw.input());
    }
  }

  /**
   * Empty if none comes of it. The generator is preferred, since its author knows the hard cases.
   *
   * @param attempt from 0. Later ones use the other inferred formats
   */
  String large(int size, int attempt) throws IOException, InterruptedException {
    Optional<String> input = Optional.empty();
    if (vetting.generator().filter(generator -> size <= generator.maxSize()).isPresent()) {
      input = generated(size);
    } else if (!formats.isEmpty()) {
      synchronized (ONE_LARGE_AT_A_TIME) {
        input = formats.get(attempt % formats.size()).generateLarge(random.nextLong(), size);
      }
    }
    return input.filter(text -> text.length() <= BoxedTools.MAX_INPUT_BYTES).orElse("");
  }

  int largestSize() {
    return Math.max(
        vetting.generator().map(SearchAids.Generator::maxSize).orElse(1),
        formats.stream().findFirst().map(InputFormat::largestSize).orElse(1));
  }

  /** By a format, and where none knows the input, by cuts that know nothing. */
  List<String> smallerThan(String input) {
    return formats.stream()
        .filter(format -> format.validate(input).isEmpty())
        .findFirst()
        .map(format -> format.smaller(input))
        .orElseGet(() -> SampleChanges.smaller(input));
  }

  /** Inputs that are shorter, from sizes that rise until they no longer are. */
  List<String> drawnShorterThan(int length) throws IOException, InterruptedException {
    var shorter = new ArrayList<String>();
    long drawn = 0;
    double size = 1;
    for (int draws = 0; draws < DRAWS_FOR_SHORTER && drawn < BoxedTools.MAX_INPUT_BYTES; draws++) {
      String input = large((int) size, 0);
      drawn += input.length();
      if (input.isEmpty() || input.length() >= length) {
        size = Math.max(1, size / 2);
      } else {
        shorter.add(input);
        // Far below the length in long strides, and near it in short ones.
        size = Math.min(size * (input.length() < length / 16 ? 1.6 : 1.1), largestSize());
      }
    }
    return shorter;
  }

  private Maker choose() {
    double point = random.nextDouble() * makers.stream().mapToDouble(Maker::weight).sum();
    int index = 0;
    for (; index < makers.size() - 1 && point >= makers.get(index).weight(); index++) {
      point -= makers.get(index).weight();
    }
    return makers.get(index);
  }

  private Optional<String> generated(int size) throws IOException, InterruptedException {
    SearchAids.Generator generator = vetting.generator().orElseThrow();
    if (faultsInARow >= GENERATOR_FAULTS_BORNE) {
      return Optional.empty();
    }
    try {
      int seed = 1 + random.nextInt(Integer.MAX_VALUE);
      String input = tools.generate(generator.program(), seed, Math.min(size, generator.maxSize()));
      faultsInARow = 0;
      return Optional.of(input).filter(text -> !text.isBlank());
    } catch (ProblemException e) {
      generatorFault = Optional.of(e.reason());
      faultsInARow++;
      return Optional.empty();
    }
  }
}

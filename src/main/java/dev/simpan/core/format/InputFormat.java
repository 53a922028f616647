package dev.simpan.core.format;

import dev.simpan.core.format.generate.FormatGenerator;
import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.InputTape;
import dev.simpan.core.format.shrink.FormatShrinker;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A description of a problem's input, which validates, generates and shrinks. It can be shared
 * between threads. Every input that it gives has passed {@link #validate}.
 */
public final class InputFormat {
  private final String text;
  private final FormatModel model;
  private final FormatGenerator generator;

  private InputFormat(String text, FormatModel model) {
    this.text = text;
    this.model = model;
    this.generator = new FormatGenerator(model, input -> read(model, input, null).isEmpty());
  }

  public static InputFormat parse(String text) throws FormatException {
    return new InputFormat(text, FormatParser.parse(text));
  }

  public String text() {
    return text;
  }

  public Optional<Violation> validate(Reader input) throws IOException {
    return new FormatWalk(model, input, null).run();
  }

  public Optional<Violation> validate(String input) {
    return read(model, input, null);
  }

  /**
   * An input of at most about {@code size} items, or as few as the format allows. The seed chooses
   * the style of its values. Empty if none is found.
   */
  public Optional<String> generate(long seed, int size) {
    return generator.generate(seed, size, false);
  }

  /**
   * An input for timing, of as nearly {@code size} items as the format allows. Where it has no
   * counts, its numbers grow with {@code size} and reach their bounds at a million.
   */
  public Optional<String> generateLarge(long seed, int size) {
    return generator.generate(seed, size, true);
  }

  /** An input that aims at the bound: a large one for an upper bound, and else a small one. */
  public Optional<String> generateAt(FormatBound bound, long seed) {
    return generator.generateAt(bound, seed);
  }

  /** With no input read yet. */
  public BoundCoverage newCoverage() {
    return new BoundCoverage(model);
  }

  /** About the size at which {@link #generateLarge} reaches the bounds, and at most a million. */
  public int largestSize() {
    return generator.largestSize();
  }

  /**
   * Valid inputs that are simpler than this one, the simplest first. Simpler means shorter, or as
   * long and earlier in a fixed order, so repeated use ends. Empty if the input is not valid.
   */
  public List<String> smaller(String input) {
    var tape = new InputTape();
    if (input.length() > FormatModel.MAX_CHARACTERS || read(model, input, tape).isPresent()) {
      return List.of();
    }
    return new FormatShrinker(model, tape, cut -> validate(cut).isEmpty()).smaller();
  }

  @Override
  public String toString() {
    return text;
  }

  private static Optional<Violation> read(
      FormatModel model, String input, @Nullable InputTape tape) {
    try {
      return new FormatWalk(model, new StringReader(input), tape).run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

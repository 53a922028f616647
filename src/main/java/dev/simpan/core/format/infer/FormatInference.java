package dev.simpan.core.format.infer;

import dev.simpan.core.format.FormatException;
import dev.simpan.core.format.InputFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses a problem's input format from its tests. No guess vouches for an input: validators or a
 * person must. Bounds are rounded, and of a hidden test no more is told than single letters.
 */
public final class FormatInference {
  /** The layout is sought on the smallest inputs, up to this many characters in all. */
  private static final int SEARCHED_CHARACTERS = 30_000;

  private static final int ROUNDS = 4;
  private static final int MAX_INPUT = 8_000_000;
  private static final Pattern HARMLESS = Pattern.compile("\\S|-?\\d\\d?");
  private static final List<Looseness> LIKELIEST_FIRST =
      List.of(
          Looseness.LIKELY,
          Looseness.STRICT,
          Looseness.LOW_BOUNDS,
          Looseness.FEW_RULES,
          Looseness.LOOSEST);

  private record Survey(List<LayoutPart> layout, LayoutObserver observer) {}

  private final List<String> inputs;
  private final Predicate<String> isPublic;

  private FormatInference(List<String> samples, List<String> hidden) {
    this.inputs =
        Stream.concat(samples.stream(), hidden.stream())
            .distinct()
            .sorted(Comparator.comparingInt(String::length))
            .toList();
    Set<String> shown =
        samples.stream()
            .flatMap(sample -> Stream.of(sample.split("\\s+")).limit(10_000))
            .collect(Collectors.toSet());
    this.isPublic =
        word -> !word.isEmpty() && (shown.contains(word) || HARMLESS.matcher(word).matches());
  }

  /**
   * Formats that accept all these inputs: the likeliest, then one that keeps all that held in every
   * test, then ever looser ones. Empty if there is none.
   */
  public static List<InputFormat> infer(List<String> samples, List<String> hidden) {
    var inference = new FormatInference(samples, hidden);
    return inference
        .observe()
        .map(seen -> inference.written(seen.layout(), seen.observer()))
        .orElse(List.of());
  }

  /**
   * One format for a person to check, with the names and bounds of the statement where they fit.
   */
  public static Optional<InputFormat> propose(
      List<String> samples, List<String> hidden, String statement) {
    var inference = new FormatInference(samples, hidden);
    return inference
        .observe()
        .flatMap(seen -> inference.proposed(seen, StatedBounds.in(statement)));
  }

  private Optional<InputFormat> proposed(Survey seen, List<StatedBounds.Variable> variables) {
    var plain = new CandidateWriter(seen.observer(), Looseness.LIKELY, isPublic, Map.of());
    plain.write(seen.layout());
    return VariableMatching.guesses(plain.fields(), variables).stream()
        .map(
            stated ->
                new CandidateWriter(seen.observer(), Looseness.LIKELY, isPublic, stated)
                    .write(seen.layout()))
        .distinct()
        .flatMap(text -> Stream.ofNullable(checked(text, MAX_INPUT)))
        .findFirst();
  }

  private Optional<Survey> observe() {
    if (inputs.stream().anyMatch(in -> in.length() > MAX_INPUT)) {
      return Optional.empty();
    }
    var searched = new ArrayList<SplitInput>();
    int characters = 0;
    for (String input : inputs) {
      characters += input.length();
      // An input without a single case would hide the cases' layout from the search.
      boolean isEmpty =
          input.isBlank()
              || (input.strip().matches("[0 ]+") && !input.equals(inputs.get(inputs.size() - 1)));
      if (!isEmpty && (searched.size() < 3 || characters <= SEARCHED_CHARACTERS)) {
        searched.add(new SplitInput(input));
      }
    }
    for (int round = 0; round < ROUNDS && !searched.isEmpty(); round++) {
      List<LayoutPart> layout = LayoutSearch.find(searched, isPublic).orElse(null);
      if (layout == null) {
        break;
      }
      var observer = new LayoutObserver(layout);
      var matcher = new LayoutMatcher(isPublic, observer);
      Optional<SplitInput> misfit =
          inputs.stream()
              .map(SplitInput::new)
              .filter(in -> !matcher.matchesAll(layout, in))
              .findFirst();
      if (misfit.isEmpty()) {
        return Optional.of(new Survey(layout, observer));
      }
      searched.add(misfit.get());
    }
    return Optional.empty();
  }

  private List<InputFormat> written(List<LayoutPart> layout, LayoutObserver observer) {
    Map<Looseness, InputFormat> accepted = new EnumMap<>(Looseness.class);
    var texts = new HashMap<String, InputFormat>();
    for (Looseness looseness : Looseness.values()) {
      String text = new CandidateWriter(observer, looseness, isPublic, Map.of()).write(layout);
      // Large inputs need reading only once: a looser candidate claims less of the same findings.
      int longest = accepted.isEmpty() ? MAX_INPUT : SEARCHED_CHARACTERS;
      InputFormat format = texts.containsKey(text) ? texts.get(text) : checked(text, longest);
      texts.put(text, format);
      if (format != null) {
        accepted.put(looseness, format);
      }
    }
    return LIKELIEST_FIRST.stream().map(accepted::get).filter(Objects::nonNull).distinct().toList();
  }

  /** Null if the language cannot say what the inputs hold, such as a tab or an emoji. */
  private @Nullable InputFormat checked(String text, int longest) {
    try {
      InputFormat format = InputFormat.parse(text);
      return inputs.stream().allMatch(in -> in.length() > longest || format.validate(in).isEmpty())
          ? format
          : null;
    } catch (FormatException e) {
      return null;
    }
  }
}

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
    if (Stream.concat(samples.stream(), hidden.stream()).anyMatch(in -> in.length() > MAX_INPUT)) {
      return List.of();
    }
    return new FormatInference(samples, hidden).candidates();
  }

  private List<InputFormat> candidates() {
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
        return written(layout, observer);
      }
      searched.add(misfit.get());
    }
    return List.of();
  }

  private List<InputFormat> written(List<LayoutPart> layout, LayoutObserver observer) {
    Map<Looseness, InputFormat> accepted = new EnumMap<>(Looseness.class);
    var texts = new HashMap<String, InputFormat>();
    for (Looseness looseness : Looseness.values()) {
      String text = CandidateWriter.write(layout, observer, looseness, isPublic);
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

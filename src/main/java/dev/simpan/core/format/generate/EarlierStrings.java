package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.LetterRun;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.InputField;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Lets a field repeat strings that earlier fields had. Queries often name an earlier word, or must,
 * and chance would hardly ever spell one again.
 */
final class EarlierStrings {
  private static final int KEPT = 1000;
  private static final int LONGEST = 200;
  private static final double[] CHANCES = {0, 0.5, 1};

  private final FormatTraits traits;
  private final Bindings bindings;
  private final SplittableRandom random;
  private final double chance;
  private final Map<InputField, List<String>> kept = new LinkedHashMap<>();

  EarlierStrings(FormatTraits traits, Bindings bindings, SplittableRandom random) {
    this.traits = traits;
    this.bindings = bindings;
    this.random = random;
    this.chance = CHANCES[random.nextInt(CHANCES.length)];
  }

  /** A new test case knows nothing of the strings in the one before. */
  void enter(FormatBlock block) {
    if (!kept.isEmpty() && block.repeats() != null && traits.countsCases(block.repeats())) {
      kept.keySet().removeIf(field -> block.encloses(field.home()));
    }
  }

  void keep(InputField field) {
    if (chance > 0
        && field.domain() instanceof LetterDomain
        && bindings.get(field) instanceof String text
        && text.length() <= LONGEST) {
      List<String> strings = kept.computeIfAbsent(field, unused -> new ArrayList<>());
      if (strings.size() < KEPT) {
        strings.add(text);
      }
    }
  }

  /** A string of the first field with the same alphabets, if one fits, or null. */
  @Nullable String borrow(InputField field) {
    if (!(field.domain() instanceof LetterDomain domain)
        || !traits.quotas(field).isEmpty()
        || random.nextDouble() >= chance) {
      return null;
    }
    for (Map.Entry<InputField, List<String>> source : kept.entrySet()) {
      bindings.spend(domain.runs().size());
      if (source.getKey().id() < field.id()
          && !source.getKey().home().equals(field.home())
          && source.getKey().domain() instanceof LetterDomain other
          && alphabets(other).equals(alphabets(domain))) {
        String text = source.getValue().get(random.nextInt(source.getValue().size()));
        return fits(text, domain, other) ? text : null;
      }
    }
    return null;
  }

  private boolean fits(String text, LetterDomain domain, LetterDomain source) {
    if (domain.runs().size() > 1) {
      return domain.equals(source);
    }
    FormulaRange length = domain.runs().get(0).length();
    return text.length() >= bindings.whole(length.low())
        && text.length() <= bindings.whole(length.high());
  }

  private static List<String> alphabets(LetterDomain domain) {
    return domain.runs().stream().map(LetterRun::written).toList();
  }
}

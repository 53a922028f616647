package dev.simpan.core.format.generate;

import dev.simpan.core.format.generate.NumberStyle.InputMood;
import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain.ChoiceDomain;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.LetterRun;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.Formula.FieldValue;
import dev.simpan.core.format.model.Formula.TotalKind;
import dev.simpan.core.format.model.FormulaOperator;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.GroupRule;
import dev.simpan.core.format.model.GroupRule.RuleKind;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.format.model.RuleLedger;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Chooses each field's value: by a rule, by the plan or in a style, and then to its conditions. */
final class FieldDrawer {
  private static final int STYLED_DRAWS = 2;
  private static final int DRAWS = 5;

  /** After this many tries at a row, what a rule built for it is given up. */
  private static final int BUILT_TRIES = 6;

  private final FormatTraits traits;
  private final SizePlan plan;
  private final Bindings bindings;
  private final LoopPosition position;
  private final SplittableRandom random;
  private final RuleBuilder rules;
  private final EarlierStrings earlierStrings;
  private final InputMood mood;
  private final boolean sharesSums;
  private final IdentityHashMap<Object, NumberStyle> numberStyles = new IdentityHashMap<>();
  private final IdentityHashMap<Object, LetterStyle> letterStyles = new IdentityHashMap<>();
  private final IdentityHashMap<Object, SkewedChoice> choices = new IdentityHashMap<>();
  private final RuleLedger[] ledgers;
  private final ConditionSolver[] solvers;

  FieldDrawer(
      FormatTraits traits,
      SizePlan plan,
      Bindings bindings,
      LoopPosition position,
      SplittableRandom random) {
    this.traits = traits;
    this.plan = plan;
    this.bindings = bindings;
    this.position = position;
    this.random = random;
    this.rules = new RuleBuilder(traits, bindings, position, random);
    this.earlierStrings = new EarlierStrings(traits, bindings, random);
    int roll = random.nextInt(20);
    InputMood small = roll < 9 ? InputMood.TINY : roll < 13 ? InputMood.EXTREME : InputMood.MIXED;
    this.mood = plan.isLarge() ? InputMood.HEAVY : small;
    this.sharesSums = plan.isLarge() || random.nextInt(3) > 0;
    this.ledgers = new RuleLedger[traits.model().rules().size()];
    this.solvers =
        traits.model().fields().stream()
            .map(f -> new ConditionSolver(bindings, f, traits.conditions(f), () -> rulesAdmit(f)))
            .toArray(ConditionSolver[]::new);
  }

  void enter(FormatBlock block) {
    rules.enter(block);
    earlierStrings.enter(block);
    for (GroupRule rule : block.rules()) {
      ledgers[rule.slot()] = new RuleLedger(rule, bindings);
    }
  }

  /** The row that holds the field is kept, so its rules take the value in. */
  void keep(InputField field) {
    earlierStrings.keep(field);
    for (GroupRule rule : field.rules()) {
      if (rule.vertices() == null || rule.kind() == RuleKind.PERMUTATION) {
        ledgers[rule.slot()].add();
      }
    }
  }

  /** Forgets the field's style, which may be why its row failed. */
  void restyle(InputField field) {
    numberStyles.remove(field);
    choices.remove(field);
    if (field.domain() instanceof LetterDomain letters) {
      letters.runs().forEach(letterStyles::remove);
    }
  }

  /** A loop's count, or a string's length. Each {@code pressure} allows a little more. */
  long count(FormulaRange range, int pressure) {
    long low = Math.max(0, bindings.whole(range.low()));
    return range.isExact() ? low : sized(range, low, bindings.whole(range.high()), pressure);
  }

  /** Which of a loop's commands, or of a field's words, comes next. */
  int pick(Object among, int options, boolean plain) {
    SkewedChoice choice =
        choices.computeIfAbsent(
            among, unused -> new SkewedChoice(random, options, random.nextInt(5) == 0));
    return plain ? choice.even() : choice.next();
  }

  /**
   * A value that meets the field's conditions, or null.
   *
   * @param tries how often the field's row has failed
   * @param pressure the same, with the blocks around it
   */
  @Nullable Object draw(InputField field, int tries, int pressure) {
    ConditionSolver solver = solvers[field.id()];
    Object built =
        tries >= BUILT_TRIES && !rules.isVertex(field)
            ? null
            : rules.next(field, tries % 2 == 1, plain -> free(field, plain, pressure));
    if (field.domain() instanceof NumberDomain numbers) {
      return number(field, numbers, (BigDecimal) built, tries, pressure);
    }
    if (built != null && solver.accepts(built)) {
      return built;
    }
    for (int i = 0; i < DRAWS; i++) {
      Object value =
          i < STYLED_DRAWS + 1 && tries < BUILT_TRIES ? earlierStrings.borrow(field) : null;
      value = value == null ? free(field, i + tries >= STYLED_DRAWS, pressure + i) : value;
      if (value != null && solver.accepts(value)) {
        return value;
      }
    }
    return null;
  }

  private boolean rulesAdmit(InputField field) {
    for (GroupRule rule : field.rules()) {
      if (!ledgers[rule.slot()].admits()) {
        return false;
      }
    }
    return true;
  }

  /** A value of the field's domain, whatever its conditions say. */
  private @Nullable Object free(InputField field, boolean plain, int pressure) {
    if (field.domain() instanceof NumberDomain numbers) {
      FormulaRange range = numbers.range();
      return styled(field, bindings.number(range.low()), bindings.number(range.high()), plain);
    }
    if (field.domain() instanceof LetterDomain letters) {
      return string(field, letters, plain, pressure + (plain ? 2 : 0));
    }
    List<Object> words = ((ChoiceDomain) field.domain()).choices();
    Object word = words.get(pick(field, words.size(), plain));
    return slots(field, 1).fill(word, () -> words.get(random.nextInt(words.size())));
  }

  private CountedSlots slots(InputField field, int width) {
    return new CountedSlots(traits.quotas(field), width, bindings, position, random);
  }

  private String string(InputField field, LetterDomain domain, boolean plain, int pressure) {
    var text = new StringBuilder();
    for (LetterRun run : domain.runs()) {
      long length = count(run.length(), pressure);
      bindings.spend(length > FormatModel.MAX_ITEMS ? Bindings.ENDLESS : 1 + length);
      LetterStyle style =
          letterStyles.computeIfAbsent(run, unused -> new LetterStyle(random, run, plan.isLarge()));
      char[] letters = style.draw((int) length, plain);
      CountedSlots slots = slots(field, letters.length);
      for (int i = 0; i < letters.length && !slots.isEmpty(); i++) {
        letters[i] = (Character) slots.fill(letters[i], style::anyLetter);
      }
      text.append(letters);
    }
    return text.toString();
  }

  private long sized(Object count, long low, long high, int pressure) {
    long target = Math.max(low, Math.min(high, plan.target(count) + pressure / 2));
    if (plan.pinOf(count) != null && pressure == 0) {
      return target;
    }
    if (plan.isLarge()) {
      return Math.max(low, target - (pressure == 0 ? 0 : random.nextLong(2 + target / 8)));
    }
    long least = random.nextInt(8) == 0 ? low : Math.min(target, Math.max(low, 1));
    return random.nextBoolean() ? target : random.nextLong(least, target + 1);
  }

  private @Nullable BigDecimal number(
      InputField field, NumberDomain domain, @Nullable BigDecimal built, int tries, int pressure) {
    ConditionSolver solver = solvers[field.id()];
    BigDecimal bound = bindings.number(domain.range().high());
    OpenRange range = narrowed(field, bindings.number(domain.range().low()), bound);
    BigDecimal low = range.low();
    BigDecimal high = range.high();
    if (built != null && range.contains(built) && solver.accepts(built)) {
      return built;
    }
    if (low.compareTo(high) > 0 || (built != null && rules.isVertex(field))) {
      return null;
    }
    BigDecimal value = built;
    FormatBound pin = plan.pinOf(field);
    // Values that must differ cannot all be at the bound, so only the first of them is.
    if (built == null && pin != null && tries == 0 && solver.accepts(pin.upper() ? high : low)) {
      value = pin.upper() ? high : low;
    } else if (built == null && plan.sizes(field, bound)) {
      long least = bindings.whole(new Constant(low));
      value = BigDecimal.valueOf(sized(field, least, bindings.whole(new Constant(high)), pressure));
    } else if (built == null && plan.isLarge() && tries == 0 && isGrown(field)) {
      value = grown(low, high);
    }
    for (int i = 0; value == null && i < DRAWS; i++) {
      BigDecimal drawn = styled(field, low, high, i + tries >= STYLED_DRAWS);
      if (drawn == null || (range.contains(drawn) && solver.accepts(drawn))) {
        return drawn;
      }
      // Searching on from the first draw now and then keeps its style, and finds boundary cases.
      value = i == DRAWS - 1 || (i == 0 && random.nextInt(3) == 0) ? drawn : null;
    }
    return solver.nearest(Objects.requireNonNull(value), low, high, domain.mostDigits());
  }

  private boolean isGrown(InputField field) {
    return !traits.hasCounts() || traits.isCeiling(field);
  }

  /** The same share of the bound's digits as the size has of a million's. */
  private BigDecimal grown(BigDecimal low, BigDecimal high) {
    if (traits.hasCounts() || plan.growth() >= 1) {
      return high;
    }
    BigDecimal anchor = BigDecimal.ZERO.min(high).max(low);
    BigDecimal span = high.subtract(anchor).max(BigDecimal.ONE);
    int shift = span.precision() - span.scale();
    double digits = (shift + Math.log10(span.movePointLeft(shift).doubleValue())) * plan.growth();
    double leading = Math.pow(10, digits % 1) * (1 - random.nextDouble(0.05));
    return anchor.add(BigDecimal.valueOf(leading).movePointRight((int) digits));
  }

  private @Nullable BigDecimal styled(
      InputField field, BigDecimal low, BigDecimal high, boolean plain) {
    bindings.spend(1 + high.precision() / 8 + low.precision() / 8);
    NumberStyle style =
        numberStyles.computeIfAbsent(
            field, unused -> new NumberStyle(random, (NumberDomain) field.domain(), mood));
    BigDecimal value = style.draw(low, high, position.toCome(traits.model().root()), plain);
    if (value == null || traits.quotas(field).isEmpty()) {
      return value;
    }
    return (BigDecimal)
        slots(field, 1).fill(value, () -> Objects.requireNonNull(style.draw(low, high, 0, true)));
  }

  private record OpenRange(BigDecimal low, BigDecimal high) {
    boolean contains(BigDecimal value) {
      return value.compareTo(low) >= 0 && value.compareTo(high) <= 0;
    }
  }

  /** What is left of a range by the order of a sequence, and by the rows that share a sum. */
  private OpenRange narrowed(InputField field, BigDecimal bottom, BigDecimal top) {
    BigDecimal low = bottom;
    BigDecimal high = top;
    for (GroupRule rule : field.rules()) {
      FormulaOperator order = rule.kind().order();
      if (order != null && ledgers[rule.slot()].previous() instanceof BigDecimal previous) {
        low = order.accepts(1) ? low.max(previous) : low;
        high = order.accepts(1) ? high : high.min(previous);
      }
    }
    for (TotalQuota quota : traits.quotas(field)) {
      if (quota.total().kind() != TotalKind.SUM || !(quota.total().term() instanceof FieldValue)) {
        continue;
      }
      BigDecimal toCome = BigDecimal.valueOf(position.toCome(quota.total().scope()));
      BigDecimal needed = quota.needed(bindings);
      BigDecimal room = quota.room(bindings);
      low = needed == null ? low : low.max(needed.subtract(toCome.multiply(top)));
      high = room == null ? high : high.min(room.subtract(toCome.multiply(bottom)));
      if (room != null && sharesSums && plan.pinOf(field) == null && bottom.signum() >= 0) {
        BigDecimal share = room.add(room).divide(toCome.add(BigDecimal.ONE), RoundingMode.UP);
        high = high.min(share.max(low.add(BigDecimal.ONE)));
      }
    }
    return new OpenRange(low, high);
  }
}

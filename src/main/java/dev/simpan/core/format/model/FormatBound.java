package dev.simpan.core.format.model;

import dev.simpan.core.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One end of a range that a test should reach.
 *
 * @param subject the field, or the range of a length or of a loop's count
 * @param name of that field, or of the first in the loop
 */
public record FormatBound(Object subject, Measure measure, String name, boolean upper) {
  /** What lies in the range. */
  public enum Measure {
    VALUE,
    LENGTH,
    ROWS
  }

  /** Both ends of each range that has two, in the order of reading. */
  public static List<FormatBound> allOf(FormatModel model) {
    var bounds = new ArrayList<FormatBound>();
    for (FormatStep step : model.allSteps()) {
      if (step instanceof FormatStep.ReadField read) {
        InputField field = read.field();
        if (field.domain() instanceof FieldDomain.NumberDomain numbers) {
          add(field, Measure.VALUE, field.name(), numbers.range(), bounds);
        } else if (field.domain() instanceof FieldDomain.LetterDomain letters
            && letters.runs().size() == 1) {
          FormulaRange length = letters.runs().get(0).length();
          add(length, Measure.LENGTH, field.name(), length, bounds);
        }
      } else if (step instanceof FormatStep.Repeated loop) {
        model.fields().stream()
            .filter(field -> loop.body().encloses(field.home()))
            .findFirst()
            .ifPresent(
                first -> add(loop.count(), Measure.ROWS, first.name(), loop.count(), bounds));
      }
    }
    return bounds;
  }

  private static void add(
      Object subject, Measure measure, String name, FormulaRange range, List<FormatBound> into) {
    if (!range.isExact()) {
      into.add(new FormatBound(subject, measure, name, /* upper= */ false));
      boolean endless =
          measure != Measure.VALUE
              && range.high() instanceof Formula.Constant constant
              && ((BigDecimal) constant.value()).doubleValue() >= Bindings.ENDLESS;
      if (!endless) {
        into.add(new FormatBound(subject, measure, name, /* upper= */ true));
      }
    }
  }

  /** Two fields may have equal ranges, and still each has its own. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isOf(Object other) {
    return subject == other;
  }

  /** In words, such as "the largest n". */
  public Message description() {
    return Message.of(
        "format.bound-" + measure.name().toLowerCase(Locale.ROOT) + (upper ? "-upper" : "-lower"),
        name);
  }
}

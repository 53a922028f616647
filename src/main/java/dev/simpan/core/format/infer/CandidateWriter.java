package dev.simpan.core.format.infer;

import dev.simpan.core.format.infer.LayoutPart.LineLoop;
import dev.simpan.core.format.infer.LayoutPart.SingleLine;
import dev.simpan.core.format.infer.LineShape.ShapeKind;
import dev.simpan.core.format.infer.ObservedField.FieldLink;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes a layout, and what was seen in it, as the text of a format. */
final class CandidateWriter {
  private static final String INDENT = "  ";
  private static final Pattern ONE_RUN =
      Pattern.compile("(\\[(?:\\\\.|[^]\\\\]){1,200}])\\{[\\d.e]+}");
  private static final Pattern LOOPLESS =
      Pattern.compile("(?:simple|tree|dag)\\((\\w+), (\\w+)\\)");

  private final LayoutObserver seen;
  private final Looseness looseness;
  private final StringDomains strings;
  private final FieldRelations relations;
  private final Map<ObservedField, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>(Set.of("i"));
  private final List<String> lines = new ArrayList<>();

  private final List<ObservedField> inOrder = new ArrayList<>();
  private final Map<ObservedField, StatedBounds.Variable> stated;

  /** What a statement says of a field overrules what was seen of it. */
  CandidateWriter(
      LayoutObserver seen,
      Looseness looseness,
      Predicate<String> isPublic,
      Map<ObservedField, StatedBounds.Variable> stated) {
    this.stated = stated;
    stated.forEach(
        (field, variable) -> {
          if (variable.name() != null && taken.add(variable.name())) {
            names.put(field, variable.name());
          }
        });
    this.seen = seen;
    this.looseness = looseness;
    this.strings = new StringDomains(looseness, isPublic);
    this.relations =
        new FieldRelations(looseness, field -> name(field, "x"), this::hasFixedCeiling);
  }

  String write(List<LayoutPart> layout) {
    for (LayoutPart part : layout) {
      if (part instanceof LineLoop loop
          && loop.row() == null
          && loop.count() != null
          && part.equals(layout.get(1))) {
        loop.count().slots().forEach(slot -> name(seen.inSlot(slot), "t"));
      }
    }
    layout.forEach(part -> part(part, ""));
    return String.join("\n", lines) + "\n";
  }

  /** Those that {@link #write} has declared, in the order of reading. */
  List<ObservedField> fields() {
    return inOrder;
  }

  /** Gives the field the first free one of those letters, unless it has a name. */
  private String name(ObservedField field, String letters) {
    return names.computeIfAbsent(
        field,
        unused -> {
          for (int round = 1; ; round++) {
            for (String letter : letters.split("")) {
              String name = round == 1 ? letter : letter + round;
              if (taken.add(name)) {
                return name;
              }
            }
          }
        });
  }

  private String count(GuessedCount count, LineShape shape) {
    return count.write(slot -> slot == shape.indexSlot() ? "i" : name(seen.inSlot(slot), "n"));
  }

  private void part(LayoutPart part, String indent) {
    if (part instanceof SingleLine single) {
      line(single.shape(), indent, "", null);
      return;
    }
    LineLoop loop = (LineLoop) part;
    LineShape row = loop.row();
    String heading = heading(loop, row);
    if (row != null) {
      line(row, indent, heading, loop);
    } else {
      lines.add(indent + heading);
      loop.body().forEach(inner -> part(inner, indent + INDENT));
    }
  }

  private String heading(LineLoop loop, @Nullable LineShape row) {
    if (loop.count() != null) {
      String count = loop.count().write(slot -> name(counting(row, seen.inSlot(slot)), "n"));
      return row != null && row.usesIndex() ? "for i in 1.." + count + ":" : count + " times:";
    }
    int[] rows = seen.repeatsOf(loop);
    return RoundBounds.counts(Math.min(1, rows[0]), rows[1], looseness)
        + " times until "
        + (loop.terminator() == null ? "end" : StringDomains.quote(loop.terminator()))
        + ":";
  }

  /** Where "n m" were always equal and the rows are edges, it is m that counts them. */
  private ObservedField counting(@Nullable LineShape row, ObservedField guessed) {
    List<ObservedField> ends =
        row == null ? List.of() : seen.fieldsOf(row).getOrDefault("", List.of());
    if (ends.size() < 2 || !guessed.equals(FieldRelations.vertexCount(ends.get(0), ends.get(1)))) {
      return guessed;
    }
    return inOrder.stream()
        .filter(
            field ->
                field.links.stream()
                    .anyMatch(
                        link ->
                            link.sameLine
                                && link.other.equals(guessed)
                                && link.leastExcess == 0
                                && link.mostExcess == 0))
        .findFirst()
        .orElse(guessed);
  }

  private void line(LineShape shape, String indent, String heading, @Nullable LineLoop loop) {
    if (shape.kind() == ShapeKind.COMMAND) {
      commands(shape, indent, heading);
      return;
    }
    List<ObservedField> fields = Objects.requireNonNull(seen.fieldsOf(shape).get(""));
    int fixed = shape.kind() == ShapeKind.TEXT ? 1 : shape.fixed();
    List<ObservedField> singles = fields.subList(0, fixed);
    List<ObservedField> listed = fields.subList(fixed, fields.size());
    GuessedCount rows = loop == null ? null : loop.count();
    var conditions = new ArrayList<String>();
    var items =
        new ArrayList<>(declare(singles, loop == null ? "abcdefg" : "xyzpqr", rows, conditions));
    var inner = new ArrayList<String>();
    if (!listed.isEmpty()) {
      int[] widths = seen.repeatsOf(shape);
      String count =
          shape.count() == null
              ? RoundBounds.counts(Math.min(widths[0], widths[1]), widths[1], looseness)
              : count(shape.count(), shape);
      List<String> members =
          declare(listed, listed.size() == 1 ? "abcdefg" : "xyzpqr", shape.count(), conditions);
      items.add(
          members.size() == 1
              ? members.get(0).replaceFirst(":", "[" + count + "]:")
              : "(" + String.join(" ", members) + ")[" + count + "]");
      inner.addAll(relations.rules(listed, shape.count(), seen::inSlot));
    }
    String text = items.isEmpty() ? "blank" : String.join(" ", items);
    if (heading.isEmpty() || inner.isEmpty()) {
      lines.add(indent + (heading + " " + text).strip());
      conditions.addAll(inner);
    } else {
      lines.add(indent + heading);
      lines.add(indent + INDENT + text);
      assertAll(inner, indent + INDENT);
    }
    if (loop != null) {
      conditions.addAll(relations.rules(singles, rows, seen::inSlot));
    }
    assertAll(conditions, indent);
  }

  private void commands(LineShape shape, String indent, String heading) {
    lines.add(indent + (heading + " one of:").strip());
    seen.fieldsOf(shape)
        .forEach(
            (word, fields) -> {
              var conditions = new ArrayList<String>();
              String arguments = String.join(" ", declare(fields, "xyzpqr", null, conditions));
              lines.add(indent + INDENT + (StringDomains.quote(word) + " " + arguments).strip());
              assertAll(conditions, indent + INDENT + INDENT);
              fields.forEach(field -> taken.remove(names.get(field)));
            });
  }

  private void assertAll(List<String> conditions, String indent) {
    for (String condition : List.copyOf(conditions)) {
      Matcher loopless = LOOPLESS.matcher(condition);
      if (loopless.matches()) {
        conditions.remove(loopless.group(1) + " != " + loopless.group(2));
      }
    }
    if (!conditions.isEmpty()) {
      lines.add(indent + "assert " + String.join(" and ", conditions));
    }
  }

  /** The declarations of fields that stand side by side. Their comparisons go into the list. */
  private List<String> declare(
      List<ObservedField> fields,
      String letters,
      @Nullable GuessedCount rows,
      List<String> conditions) {
    ObservedField vertices =
        fields.size() > 1 ? FieldRelations.vertexCount(fields.get(0), fields.get(1)) : null;
    Integer first =
        vertices == null ? null : FieldRelations.firstVertex(fields.get(0), fields.get(1));
    var declared = new ArrayList<String>();
    for (ObservedField field : fields) {
      inOrder.add(field);
      if (field.values.count == 0) {
        declared.add(name(field, letters) + ":0..0");
      } else if (vertices != null
          && first != null
          && declared.size() < 2
          && !hasFixedCeiling(field)) {
        declared.add(
            name(field, "uv")
                + ":"
                + first
                + ".."
                + name(vertices, "n")
                + (first == 0 ? "-1" : ""));
        conditions.addAll(relations.conditions(field, vertices));
      } else if (FieldRelations.isNumber(field)) {
        FieldLink ceiling = FieldRelations.ceilingOf(field);
        declared.add(
            name(field, isSize(field) ? "nmkq" : letters) + ":" + number(field, ceiling, rows));
        conditions.addAll(relations.conditions(field, ceiling == null ? null : ceiling.other));
      } else {
        ObservedField length = FieldRelations.lengthOf(field);
        String domain = strings.write(field.values, length == null ? null : name(length, "n"));
        declared.add(name(field, "sw") + ":" + withStatedLength(domain, field));
      }
    }
    return declared;
  }

  /** Whether it counts rows, or gives a later field its length or its positions. */
  private boolean isSize(ObservedField field) {
    return field.isCount
        || seen.all().stream()
            .anyMatch(
                later -> {
                  FieldLink ceiling = FieldRelations.ceilingOf(later);
                  return field.equals(FieldRelations.lengthOf(later))
                      || (ceiling != null && !ceiling.sameLine && ceiling.other.equals(field));
                });
  }

  private String number(
      ObservedField field, @Nullable FieldLink ceiling, @Nullable GuessedCount rows) {
    ObservedValues values = field.values;
    boolean isPosition = ceiling != null && (!ceiling.sameLine || field.groups.count > 0);
    BigDecimal low =
        RoundBounds.below(
            values.least(), looseness, values.count >= 20, isSize(field) || isPosition);
    BigDecimal bound = RoundBounds.above(values.most(), looseness);
    if (field.isCount && looseness.isAtLeast(Looseness.FEW_RULES)) {
      // The tests with large counts may have been too long to be given.
      bound = bound.max(BigDecimal.valueOf(20));
    }
    String high = RoundBounds.write(bound);
    if (ceiling != null && FieldRelations.holdsParents(field, rows)) {
      return "1.." + name(ceiling.other, "n");
    }
    if (ceiling != null && (isPosition || looseness != Looseness.LOOSEST)) {
      boolean below =
          ceiling.mostExcess < 0
              && (low.signum() == 0 || !looseness.isAtLeast(Looseness.FEW_RULES));
      String named = name(ceiling.other, "n") + (below ? "-1" : "");
      boolean lower = bound.doubleValue() * 2 < ceiling.other.values.most().doubleValue();
      if (!lower) {
        high = named;
      } else if (!looseness.isAtLeast(Looseness.FEW_RULES)) {
        high = "min(" + named + ", " + high + ")";
      }
    }
    StatedBounds.Variable known = statedOf(field);
    String range =
        Objects.requireNonNullElse(known.low(), RoundBounds.write(low))
            + ".."
            + Objects.requireNonNullElse(known.high(), high);
    if (values.mostDigits == 0) {
      return range;
    }
    String digits = values.leastDigits == values.mostDigits ? "" : values.leastDigits + "..";
    return "decimal(" + range + ", " + digits + values.mostDigits + ")";
  }

  private StatedBounds.Variable statedOf(ObservedField field) {
    return stated.getOrDefault(field, new StatedBounds.Variable(null, null, null));
  }

  /** Then it was by chance that its values stayed below an earlier field. */
  private boolean hasFixedCeiling(ObservedField field) {
    String high = statedOf(field).high();
    return high != null && !Character.isLetter(high.charAt(0));
  }

  private String withStatedLength(String domain, ObservedField field) {
    StatedBounds.Variable known = statedOf(field);
    Matcher run = ONE_RUN.matcher(domain);
    return known.high() != null && run.matches()
        ? run.group(1)
            + "{"
            + Objects.requireNonNullElse(known.low(), "1")
            + ".."
            + known.high()
            + "}"
        : domain;
  }
}

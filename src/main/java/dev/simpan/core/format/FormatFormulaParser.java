package dev.simpan.core.format;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.Formula.FieldValue;
import dev.simpan.core.format.model.Formula.TotalKind;
import dev.simpan.core.format.model.Formula.ValueType;
import dev.simpan.core.format.model.FormulaFailure;
import dev.simpan.core.format.model.FormulaOperator;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.InputField;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one formula or range, and checks its types. Constant arithmetic is done at once. */
final class FormatFormulaParser {
  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
  private static final Pattern COMPARISON = Pattern.compile("[=!<>]=|[<>]");
  private static final Pattern SUM = Pattern.compile("[-+]");
  private static final Pattern PRODUCT = Pattern.compile("[*/%]");
  private static final int MAX_PARTS = 200;

  private final FormatLine line;
  private final FormatNames names;
  private final FormatBlock block;
  private final Bindings constants;
  private int parts;

  FormatFormulaParser(FormatLine line, FormatNames names, FormatBlock block) {
    this.line = line;
    this.names = names;
    this.block = block;
    this.constants = new Bindings(new FormatModel(block, List.of(), 0, List.of()), 100_000);
  }

  /** A formula of that type whose fields each have one value here. */
  Formula single(ValueType type) throws FormatException {
    int start = line.position();
    Formula formula = typed(type == ValueType.TRUTH ? disjunction() : sum(), type, start);
    FormatNames.requireSingle(line, start, formula.fields(), block);
    return formula;
  }

  FormulaRange range() throws FormatException {
    int start = line.position();
    Formula low = single(ValueType.NUMBER);
    line.expect("..");
    return rangeFrom(low, start);
  }

  /** A count, or a range of counts. */
  FormulaRange count() throws FormatException {
    int start = line.position();
    Formula low = single(ValueType.NUMBER);
    if (low instanceof Constant constant
        && constant.value() instanceof BigDecimal number
        && (number.signum() < 0 || number.scale() > 0)) {
      throw line.errorAt(start, "format.bad-count", number.toPlainString());
    }
    return line.take("..") ? rangeFrom(low, start) : FormulaRange.exactly(low);
  }

  /** One of the conditions that {@code and} joins. */
  Formula conjunct() throws FormatException {
    int start = line.position();
    return typed(negation(), ValueType.TRUTH, start);
  }

  Formula disjunction() throws FormatException {
    int start = line.position();
    Formula formula = conjunction();
    while (line.takeWord("or")) {
      formula = apply(FormulaOperator.OR, ValueType.TRUTH, start, formula, conjunction());
    }
    return formula;
  }

  private FormulaRange rangeFrom(Formula low, int start) throws FormatException {
    Formula high = single(ValueType.NUMBER);
    if (low instanceof Constant a
        && high instanceof Constant b
        && Bindings.compare(a.value(), b.value()) > 0) {
      throw line.errorAt(start, "format.empty-range", line.since(start));
    }
    return new FormulaRange(low, high);
  }

  private Formula conjunction() throws FormatException {
    int start = line.position();
    Formula formula = negation();
    while (line.takeWord("and")) {
      formula = apply(FormulaOperator.AND, ValueType.TRUTH, start, formula, negation());
    }
    return formula;
  }

  private Formula negation() throws FormatException {
    int start = line.position();
    if (line.takeWord("not")) {
      countPart();
      return apply(FormulaOperator.NOT, ValueType.TRUTH, start, negation());
    }
    Formula left = sum();
    Formula chain = null;
    for (String sign = line.take(COMPARISON); sign != null; sign = line.take(COMPARISON)) {
      Formula right = sum();
      ValueType type = left.type() == ValueType.TEXT ? ValueType.TEXT : ValueType.NUMBER;
      Formula link = apply(operator(sign), type, start, left, right);
      chain = chain == null ? link : Formula.of(FormulaOperator.AND, chain, link);
      left = right;
    }
    if (line.sees("=")) {
      throw line.error("format.expected", "==");
    }
    return chain == null ? left : chain;
  }

  private Formula sum() throws FormatException {
    int start = line.position();
    Formula formula = product();
    for (String sign = line.take(SUM); sign != null; sign = line.take(SUM)) {
      formula = apply(operator(sign), ValueType.NUMBER, start, formula, product());
    }
    return formula;
  }

  private Formula product() throws FormatException {
    int start = line.position();
    Formula formula = signed();
    for (String sign = line.take(PRODUCT); sign != null; sign = line.take(PRODUCT)) {
      formula = apply(operator(sign), ValueType.NUMBER, start, formula, signed());
    }
    return formula;
  }

  private Formula signed() throws FormatException {
    int start = line.position();
    countPart();
    if (line.take("-")) {
      return apply(FormulaOperator.MINUS, ValueType.NUMBER, start, Constant.ZERO, signed());
    }
    Formula base = atom();
    return line.take("^")
        ? apply(FormulaOperator.POWER, ValueType.NUMBER, start, base, signed())
        : base;
  }

  private Formula atom() throws FormatException {
    int start = line.position();
    if (line.take("(")) {
      Formula inner = disjunction();
      line.expect(")");
      return inner;
    }
    if (line.sees("\"")) {
      return new Constant(line.quoted());
    }
    String digits = line.take(NUMBER);
    if (digits != null) {
      return number(digits, start);
    }
    String name = line.take(FormatLine.NAME);
    if (name == null) {
      throw line.error("format.expected-value");
    }
    if (!line.touches("(")) {
      return new FieldValue(names.find(line, start, name));
    }
    line.expect("(");
    Formula call = call(name, start);
    line.expect(")");
    return call;
  }

  private Formula number(String digits, int start) throws FormatException {
    String[] halves = digits.split("[eE][-+]?");
    int exponent =
        halves.length == 1 ? 0 : halves[1].length() > 4 ? 9999 : Integer.parseInt(halves[1]);
    if (halves[0].length() + exponent > FormatModel.MAX_DIGITS) {
      throw line.errorAt(start, "format.number-too-long", FormatModel.MAX_DIGITS);
    }
    var value = new BigDecimal(digits);
    return new Constant(value.scale() < 0 ? value.setScale(0) : value);
  }

  private Formula call(String name, int start) throws FormatException {
    int at = line.position();
    return switch (name) {
      case "abs" -> apply(FormulaOperator.ABS, ValueType.NUMBER, at, sum());
      case "len" -> apply(FormulaOperator.LENGTH, ValueType.TEXT, at, sum());
      case "prime" -> apply(FormulaOperator.PRIME, ValueType.NUMBER, at, sum());
      case "sum" -> total(TotalKind.SUM, typed(sum(), ValueType.NUMBER, at), "", at);
      case "min" -> extreme(FormulaOperator.MIN, TotalKind.MIN, at);
      case "max" -> extreme(FormulaOperator.MAX, TotalKind.MAX, at);
      case "count" -> occurrences(at);
      default ->
          throw line.errorAt(
              start,
              AssertionParser.isRule(name) ? "format.rule-misplaced" : "format.unknown-function",
              name);
    };
  }

  private Formula extreme(FormulaOperator operator, TotalKind kind, int at) throws FormatException {
    Formula formula = typed(sum(), ValueType.NUMBER, at);
    if (!line.sees(",")) {
      return total(kind, formula, "", at);
    }
    while (line.take(",")) {
      formula = apply(operator, ValueType.NUMBER, at, formula, sum());
    }
    return formula;
  }

  private Formula occurrences(int at) throws FormatException {
    var term = new FieldValue(names.find(line, at, line.name()));
    line.expect(",");
    int countedAt = line.position();
    if (!(typed(sum(), term.type(), countedAt) instanceof Constant counted)
        || counted.value().equals("")) {
      throw line.errorAt(countedAt, "format.expected-constant");
    }
    return total(TotalKind.COUNT, term, counted.value(), at);
  }

  private Formula total(TotalKind kind, Formula term, Object counted, int at)
      throws FormatException {
    if (term.fields().isEmpty() || !term.totals().isEmpty()) {
      throw line.errorAt(at, "format.bad-total");
    }
    InputField last = FormatNames.lastRead(term.fields());
    FormatNames.requireSingle(line, at, term.fields(), last.home());
    return names.total(kind, term, counted, last, block);
  }

  private Formula apply(FormulaOperator operator, ValueType type, int start, Formula... operands)
      throws FormatException {
    for (Formula operand : operands) {
      typed(operand, type, start);
    }
    Formula formula = Formula.of(operator, operands);
    if (operator.givesTruth() || !Stream.of(operands).allMatch(Constant.class::isInstance)) {
      return formula;
    }
    try {
      return new Constant(constants.value(formula));
    } catch (FormulaFailure e) {
      throw line.errorAt(start, e.reason());
    }
  }

  private Formula typed(Formula formula, ValueType type, int start) throws FormatException {
    if (formula.type() != type) {
      throw line.errorAt(
          start,
          switch (type) {
            case NUMBER -> "format.needs-number";
            case TEXT -> "format.needs-string";
            case TRUTH -> "format.needs-condition";
          });
    }
    return formula;
  }

  /** Parsing and evaluating recurse, so a formula's size is limited. */
  private void countPart() throws FormatException {
    if (++parts > MAX_PARTS) {
      throw line.error("format.formula-too-long", MAX_PARTS);
    }
  }

  private static FormulaOperator operator(String sign) {
    return switch (sign) {
      case "+" -> FormulaOperator.PLUS;
      case "-" -> FormulaOperator.MINUS;
      case "*" -> FormulaOperator.TIMES;
      case "/" -> FormulaOperator.DIVIDE;
      case "%" -> FormulaOperator.REMAINDER;
      case "==" -> FormulaOperator.EQUAL;
      case "!=" -> FormulaOperator.UNEQUAL;
      case "<" -> FormulaOperator.LESS;
      case "<=" -> FormulaOperator.AT_MOST;
      case ">" -> FormulaOperator.MORE;
      default -> FormulaOperator.AT_LEAST;
    };
  }
}

package dev.simpan.core.format;

import dev.simpan.core.format.model.FieldDomain;
import dev.simpan.core.format.model.FieldDomain.ChoiceDomain;
import dev.simpan.core.format.model.FieldDomain.LetterDomain;
import dev.simpan.core.format.model.FieldDomain.LetterRun;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatStep.FixedWord;
import dev.simpan.core.format.model.FormatStep.LineBreak;
import dev.simpan.core.format.model.FormatStep.LoopEnding;
import dev.simpan.core.format.model.FormatStep.ReadField;
import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.FormulaRange;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the fields, words and lists that make up one line of input. */
final class FieldParser {
  private static final Pattern DECIMAL = Pattern.compile("decimal\\(");
  private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,99}");
  private static final Pattern TUPLE_COUNT = Pattern.compile("\\)\\[");
  private static final int MAX_FRACTION = 100;

  private final FormatLine line;
  private final FormatNames names;

  FieldParser(FormatLine line, FormatNames names) {
    this.line = line;
    this.names = names;
  }

  void parse(FormatBlock block) throws FormatException {
    while (!line.atEnd()) {
      item(block, 0);
    }
    block.steps().add(new LineBreak());
  }

  private void item(FormatBlock block, int depth) throws FormatException {
    int start = line.position();
    if (line.sees("\"")) {
      for (String word : words(line, start)) {
        block.steps().add(new FixedWord(word));
      }
    } else if (line.take("(")) {
      tuples(block, depth + 1);
    } else {
      String name = line.name();
      FormatBlock home = block;
      if (line.take("[")) {
        home = list(block, count(block, "]"));
      }
      line.expect(":");
      home.steps().add(new ReadField(names.declare(line, start, name, domain(home), home)));
    }
  }

  /** The words of a quotation, of which there is at least one. */
  static List<String> words(FormatLine line, int start) throws FormatException {
    String text = line.quoted().strip();
    if (text.isEmpty()) {
      throw line.errorAt(start, "format.bad-word");
    }
    return List.of(text.split("\\s+"));
  }

  private void tuples(FormatBlock block, int depth) throws FormatException {
    if (depth > FormatParser.MAX_DEPTH) {
      throw line.error("format.too-deep", FormatParser.MAX_DEPTH);
    }
    var body = new FormatBlock(block);
    do {
      item(body, depth);
    } while (!line.atEnd() && !line.sees(")"));
    if (line.take(TUPLE_COUNT) == null) {
      throw line.error("format.expected", ")[");
    }
    repeat(block, body, count(block, "]"));
  }

  private FormatBlock list(FormatBlock block, FormulaRange count) {
    var body = new FormatBlock(block);
    repeat(block, body, count);
    return body;
  }

  private static void repeat(FormatBlock block, FormatBlock body, FormulaRange count) {
    LoopEnding ending = count.isExact() ? LoopEnding.COUNT : LoopEnding.LINE_END;
    body.repeat(count);
    block.steps().add(new Repeated(body, count, ending, "", null));
  }

  private FormulaRange count(FormatBlock block, String closing) throws FormatException {
    FormulaRange count = new FormatFormulaParser(line, names, block).count();
    line.expect(closing);
    return count;
  }

  private FieldDomain domain(FormatBlock home) throws FormatException {
    if (line.sees("\"")) {
      return choices();
    }
    if (line.sees("[")) {
      var runs = new ArrayList<LetterRun>();
      do {
        runs.add(letters(home));
      } while (line.touches("["));
      return new LetterDomain(List.copyOf(runs));
    }
    if (line.take(DECIMAL) == null) {
      return new NumberDomain(new FormatFormulaParser(line, names, home).range(), 0, 0);
    }
    FormulaRange range = new FormatFormulaParser(line, names, home).range();
    line.expect(",");
    int at = line.position();
    FormulaRange digits = count(home, ")");
    return new NumberDomain(range, digits(digits.low(), at), digits(digits.high(), at));
  }

  private int digits(Formula formula, int at) throws FormatException {
    if (formula instanceof Constant constant
        && constant.value() instanceof BigDecimal number
        && number.doubleValue() <= MAX_FRACTION) {
      return number.intValue();
    }
    throw line.errorAt(at, "format.bad-digits", MAX_FRACTION);
  }

  private FieldDomain choices() throws FormatException {
    var choices = new LinkedHashSet<String>();
    do {
      int at = line.position();
      List<String> words = words(line, at);
      if (words.size() > 1) {
        throw line.errorAt(at, "format.bad-word");
      }
      choices.add(words.get(0));
    } while (line.take("|"));
    boolean numbers = choices.stream().allMatch(INTEGER.asMatchPredicate());
    return new ChoiceDomain(
        choices.stream().<Object>map(word -> numbers ? new BigDecimal(word) : word).toList());
  }

  private LetterRun letters(FormatBlock home) throws FormatException {
    int start = line.position();
    String written = line.enclosed("[", ']');
    var members = new BitSet();
    int at = 0;
    while (at < written.length()) {
      at += written.charAt(at) == '\\' ? 1 : 0;
      char first = written.charAt(at++);
      char last = first;
      if (at + 1 < written.length() && written.charAt(at) == '-') {
        at += written.charAt(at + 1) == '\\' ? 2 : 1;
        last = written.charAt(at++);
      }
      if (last < first) {
        throw line.errorAt(start, "format.empty-range", first + "-" + last);
      }
      members.set(first, last + 1);
    }
    if (members.nextSetBit(' ' + 1) < 0
        || members.nextSetBit(0) < ' '
        || !members.get(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1).isEmpty()) {
      throw line.errorAt(start, "format.bad-alphabet");
    }
    names.countLetters(line, start, members.cardinality());
    var letters = new StringBuilder();
    members.stream().forEach(letters::appendCodePoint);
    FormulaRange length = line.take("{") ? count(home, "}") : FormulaRange.exactly(Constant.ONE);
    return new LetterRun(letters.toString(), members, "[" + written + "]", length);
  }
}

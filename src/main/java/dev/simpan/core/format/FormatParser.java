package dev.simpan.core.format;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain.NumberDomain;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.FormatStep.LineBreak;
import dev.simpan.core.format.model.FormatStep.LoopEnding;
import dev.simpan.core.format.model.FormatStep.OneOfKinds;
import dev.simpan.core.format.model.FormatStep.OnlyIf;
import dev.simpan.core.format.model.FormatStep.Repeated;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.Constant;
import dev.simpan.core.format.model.Formula.ValueType;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.InputField;
import dev.simpan.core.text.Message;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a format's lines into blocks, by their headings and indents. */
final class FormatParser {
  static final int MAX_DEPTH = 40;

  private static final int MAX_LENGTH = 20_000;
  private static final Pattern FIELDS =
      Pattern.compile("[( ]*+(\"|" + FormatLine.NAME.pattern() + "\\s*[:\\[])");
  private static final Pattern BLANK = Pattern.compile("blank\\s*(?=#|$)");
  private static final Pattern ONE_OF = Pattern.compile("one\\s+of\\b");
  private static final FormulaRange ONCE_OR_MORE =
      new FormulaRange(Constant.ONE, new Constant(BigDecimal.valueOf(Bindings.ENDLESS)));

  private final Deque<FormatLine> lines = new ArrayDeque<>();
  private final FormatNames names = new FormatNames();
  private int depth;

  private FormatParser() {}

  static FormatModel parse(String text) throws FormatException {
    if (text.length() > MAX_LENGTH) {
      throw new FormatException(1, 1, Message.of("format.too-long", MAX_LENGTH));
    }
    var parser = new FormatParser();
    int number = 0;
    for (String content : text.replaceFirst("^\ufeff", "").lines().toList()) {
      var line = new FormatLine(++number, content);
      if (!line.atEnd()) {
        parser.lines.add(line);
      }
    }
    var root = new FormatBlock(null);
    parser.indented(root, -1);
    FormatModel model = parser.names.model(root);
    if (model.allSteps().stream().noneMatch(LineBreak.class::isInstance)) {
      throw new FormatException(1, 1, Message.of("format.empty"));
    }
    return model;
  }

  /** Reads the lines that are indented more than {@code outer}, all by the same amount. */
  private void indented(FormatBlock block, int outer) throws FormatException {
    int indent = nextIndent();
    while (nextIndent() > outer) {
      statement(nextLine(indent), block);
    }
  }

  private int nextIndent() {
    return lines.isEmpty() ? -1 : lines.getFirst().indent();
  }

  private FormatLine nextLine(int indent) throws FormatException {
    FormatLine line = lines.removeFirst();
    if (line.indent() != indent) {
      throw line.error("format.bad-indent");
    }
    return line;
  }

  private void statement(FormatLine line, FormatBlock block) throws FormatException {
    if (++depth > MAX_DEPTH) {
      throw line.error("format.too-deep", MAX_DEPTH);
    }
    if (line.sees(FIELDS)) {
      new FieldParser(line, names).parse(block);
    } else if (line.take(BLANK) != null) {
      block.steps().add(new LineBreak());
    } else if (line.takeWord("assert")) {
      new AssertionParser(line, names, block).parse();
    } else if (line.takeWord("if")) {
      Formula condition = new FormatFormulaParser(line, names, block).single(ValueType.TRUTH);
      block.steps().add(new OnlyIf(condition, body(line, new FormatBlock(block))));
    } else if (line.takeWord("for")) {
      indexedLoop(line, block);
    } else if (line.take(ONE_OF) != null) {
      commands(line, block);
    } else {
      loop(line, block);
    }
    if (!line.atEnd()) {
      throw line.error("format.unexpected");
    }
    depth--;
  }

  private void indexedLoop(FormatLine line, FormatBlock block) throws FormatException {
    int at = line.position();
    String name = line.name();
    line.expect("in");
    FormulaRange range = new FormatFormulaParser(line, names, block).range();
    var count = FormulaRange.exactly(range.size());
    var body = new FormatBlock(block);
    body.repeat(count);
    InputField index = names.declare(line, at, name, new NumberDomain(range, 0, 0), body);
    block.steps().add(new Repeated(body(line, body), count, LoopEnding.COUNT, "", index));
  }

  private void loop(FormatLine line, FormatBlock block) throws FormatException {
    FormulaRange count = ONCE_OR_MORE;
    boolean until = line.takeWord("until");
    if (!until) {
      count = new FormatFormulaParser(line, names, block).count();
      line.expect("times");
      until = line.takeWord("until");
    }
    LoopEnding ending = LoopEnding.COUNT;
    String terminator = "";
    if (until && line.takeWord("end")) {
      ending = LoopEnding.INPUT_END;
    } else if (until) {
      ending = LoopEnding.TERMINATOR;
      terminator = String.join(" ", FieldParser.words(line, line.position()));
    } else if (!count.isExact()) {
      throw line.error("format.expected", "until");
    }
    var body = new FormatBlock(block);
    body.repeat(count);
    block.steps().add(new Repeated(body(line, body), count, ending, terminator, null));
  }

  private FormatBlock body(FormatLine heading, FormatBlock body) throws FormatException {
    heading.expect(":");
    if (!heading.atEnd()) {
      statement(heading, body);
    } else if (nextIndent() <= heading.indent()) {
      throw heading.error("format.empty-body");
    }
    indented(body, heading.indent());
    return body;
  }

  private void commands(FormatLine heading, FormatBlock block) throws FormatException {
    heading.expect(":");
    int indent = nextIndent();
    if (!heading.atEnd() || indent <= heading.indent()) {
      throw heading.error("format.empty-body");
    }
    var kinds = new ArrayList<FormatBlock>();
    var words = new HashSet<String>();
    boolean open = true;
    while (nextIndent() > heading.indent()) {
      FormatLine line = nextLine(indent);
      int start = line.position();
      if (!open || !line.sees(FIELDS)) {
        throw line.error("format.bad-command");
      }
      var kind = new FormatBlock(block);
      new FieldParser(line, names).parse(kind);
      String word = OneOfKinds.wordOf(kind);
      open = word != null;
      if (word != null && !words.add(word)) {
        throw line.errorAt(start, "format.bad-command");
      }
      indented(kind, indent);
      kinds.add(kind);
    }
    names.endCommands(kinds);
    block.steps().add(new OneOfKinds(List.copyOf(kinds)));
  }
}

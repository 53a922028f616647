package dev.simpan.core.format;

import dev.simpan.core.format.model.FieldDomain;
import dev.simpan.core.format.model.FormatBlock;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.Formula;
import dev.simpan.core.format.model.Formula.RunningTotal;
import dev.simpan.core.format.model.Formula.TotalKind;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.GroupRule;
import dev.simpan.core.format.model.GroupRule.RuleKind;
import dev.simpan.core.format.model.InputField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields, totals and rules that a format has declared so far. */
final class FormatNames {
  private static final int MAX_LETTERS = 500_000;
  private static final Set<String> RESERVED =
      Set.of("and", "or", "not", "times", "until", "for", "in", "if", "assert");

  private final List<InputField> fields = new ArrayList<>();
  private final List<GroupRule> rules = new ArrayList<>();
  private final Map<String, InputField> latest = new HashMap<>();
  private final Set<String> ambiguous = new HashSet<>();
  private int totals;
  private int letters;

  /** A name may be used again once the block that declared it has ended. */
  InputField declare(FormatLine line, int at, String name, FieldDomain domain, FormatBlock home)
      throws FormatException {
    InputField earlier = latest.get(name);
    if (RESERVED.contains(name) || (earlier != null && earlier.home().encloses(home))) {
      throw line.errorAt(at, "format.name-taken", name);
    }
    var field = new InputField(fields.size(), name, domain, home);
    fields.add(field);
    latest.put(name, field);
    ambiguous.remove(name);
    return field;
  }

  InputField find(FormatLine line, int at, String name) throws FormatException {
    InputField field = latest.get(name);
    if (field == null) {
      throw line.errorAt(at, "format.unknown-name", name);
    }
    if (ambiguous.contains(name)) {
      throw line.errorAt(at, "format.ambiguous-name", name);
    }
    return field;
  }

  /** A few characters of text can name a very large alphabet, so their sum is limited. */
  void countLetters(FormatLine line, int at, int more) throws FormatException {
    letters += more;
    if (letters > MAX_LETTERS) {
      throw line.errorAt(at, "format.too-many-letters", MAX_LETTERS);
    }
  }

  /** After its commands, a name that several of them use means none of them. */
  void endCommands(List<FormatBlock> kinds) {
    var used = new HashSet<String>();
    for (FormatBlock kind : kinds) {
      fields.stream()
          .filter(field -> kind.encloses(field.home()))
          .map(InputField::name)
          .distinct()
          .filter(name -> !used.add(name))
          .forEach(ambiguous::add);
    }
  }

  RunningTotal total(
      TotalKind kind, Formula term, Object counted, InputField field, FormatBlock usedIn) {
    FormatBlock scope = usedIn.sharedWith(field.home());
    var total = new RunningTotal(totals++, kind, term, counted, field, scope);
    field.totals().add(total);
    scope.totals().add(total);
    return total;
  }

  void rule(
      RuleKind kind,
      List<InputField> members,
      FormatBlock scope,
      @Nullable FormulaRange vertices,
      String written) {
    var rule = new GroupRule(rules.size(), kind, members, scope, vertices, written);
    rules.add(rule);
    scope.rules().add(rule);
    lastRead(members).rules().add(rule);
  }

  FormatModel model(FormatBlock root) {
    return new FormatModel(root, List.copyOf(fields), totals, List.copyOf(rules));
  }

  static InputField lastRead(List<InputField> fields) {
    return Collections.max(fields, Comparator.comparingInt(InputField::id));
  }

  /** Each of the fields must have exactly one value while that block runs. */
  static void requireSingle(FormatLine line, int at, List<InputField> fields, FormatBlock block)
      throws FormatException {
    for (InputField field : fields) {
      if (!field.home().encloses(block)) {
        throw line.errorAt(at, "format.not-single", field.name());
      }
    }
  }
}

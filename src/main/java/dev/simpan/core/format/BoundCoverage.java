package dev.simpan.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.FieldDomain;
import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.FormulaRange;
import dev.simpan.core.format.model.InputField;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Tells which bounds of a format no input reaches. For one thread. */
public final class BoundCoverage {
  private final FormatModel model;
  private final List<FormatBound> unreached;

  BoundCoverage(FormatModel model) {
    this.model = model;
    this.unreached = FormatBound.allOf(model);
  }

  /** Validates an input too. What it reaches before a violation counts. */
  public Optional<Violation> read(Reader input) throws IOException {
    return new FormatWalk(model, input, null).watchedBy(this).run();
  }

  public Optional<Violation> read(Path input) throws IOException {
    try (var text = new InputStreamReader(Files.newInputStream(input), UTF_8)) {
      return read(text);
    }
  }

  public List<FormatBound> unreached() {
    return List.copyOf(unreached);
  }

  public boolean reaches(FormatBound bound) {
    return unreached.stream()
        .noneMatch(other -> other.isOf(bound.subject()) && other.upper() == bound.upper());
  }

  void noteField(InputField field, Object value, Bindings bindings) {
    if (field.domain() instanceof FieldDomain.NumberDomain numbers) {
      note(field, (BigDecimal) value, numbers.range(), bindings);
    } else if (field.domain() instanceof FieldDomain.LetterDomain letters) {
      noteCount(letters.runs().get(0).length(), ((String) value).length(), bindings);
    }
  }

  void noteCount(FormulaRange range, long count, Bindings bindings) {
    note(range, BigDecimal.valueOf(count), range, bindings);
  }

  private void note(Object subject, BigDecimal value, FormulaRange range, Bindings bindings) {
    unreached.removeIf(
        bound ->
            bound.isOf(subject)
                && value.compareTo(bindings.number(bound.upper() ? range.high() : range.low()))
                    == 0);
  }
}

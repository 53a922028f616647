package dev.simpan.server.stored;

import static dev.simpan.server.stored.JsonFormat.each;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import java.util.List;

/** The stored form of a check's {@link Findings}. */
public record StoredFindings(List<Entry> errors, List<Entry> warnings) {
  public static final JsonFormat<Findings> FORMAT =
      JsonFormat.of(1, StoredFindings.class, StoredFindings::of, StoredFindings::restore);

  public static StoredFindings of(Findings it) {
    return new StoredFindings(each(it.errors(), Entry::of), each(it.warnings(), Entry::of));
  }

  public Findings restore() {
    return new Findings(each(errors, Entry::restore), each(warnings, Entry::restore));
  }

  record Entry(String file, int line, StoredMessage message) {
    static Entry of(Fault fault) {
      return new Entry(fault.file(), fault.line(), StoredMessage.of(fault.message()));
    }

    Fault restore() {
      return new Fault(file, line, message.restore());
    }
  }
}

package dev.simpan.server.publishing;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.ArrayList;
import java.util.List;

/** Keeps a revision's faults short enough to store and show. A last one counts the rest. */
public final class FaultLists {
  private static final int MAX_FAULTS = 1000;
  private static final int MAX_CHARACTERS = 300_000;
  private static final int MAX_ARGUMENT_BYTES = 8192;
  private static final String MORE = "revision.more-faults";

  private FaultLists() {}

  public static Findings shortened(Findings findings) {
    return new Findings(shortened(findings.errors()), shortened(findings.warnings()));
  }

  /** With those that were left out. */
  public static long count(List<Fault> faults) {
    return faults.stream()
        .map(Fault::message)
        .mapToLong(said -> said.key().equals(MORE) ? Long.parseLong(said.arguments().get(0)) : 1)
        .sum();
  }

  private static List<Fault> shortened(List<Fault> faults) {
    var kept = new ArrayList<Fault>();
    int room = MAX_CHARACTERS;
    for (Fault fault : faults) {
      if (kept.size() == MAX_FAULTS || room < 0 || fault.message().key().equals(MORE)) {
        long rest = count(faults) - kept.size();
        kept.add(new Fault("", 0, Message.of(MORE, rest)));
        break;
      }
      List<String> arguments =
          fault.message().arguments().stream()
              .map(argument -> SafeText.of(argument, MAX_ARGUMENT_BYTES))
              .toList();
      kept.add(
          new Fault(
              SafeText.of(fault.file(), MAX_ARGUMENT_BYTES),
              fault.line(),
              new Message(fault.message().key(), arguments)));
      room -= fault.file().length() + arguments.stream().mapToInt(String::length).sum();
    }
    return kept;
  }
}

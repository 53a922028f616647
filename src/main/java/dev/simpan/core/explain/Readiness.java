package dev.simpan.core.explain;

import dev.simpan.core.explain.input.EngineInputs;
import dev.simpan.core.explain.input.PooledInputs;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Whether a problem's wrong submissions get explanations.
 *
 * @param summary where the inputs come from, or else what the package lacks
 * @param remarks on what cannot be used, and on programs of the package that disagree
 */
public record Readiness(boolean ready, List<Message> summary, List<Message> remarks) {
  /** The keys of what {@link #lackOf} says. */
  public static final Set<String> LACKS =
      Set.of("readiness.no-solution", "readiness.no-inputs", "readiness.neither");

  private static final int INPUTS_TRIED = 20;

  /** More than are needed, for a source whose inputs are often invalid. */
  private static final int BATCHES = 4;

  public Readiness {
    summary = List.copyOf(summary);
    remarks = List.copyOf(remarks);
  }

  /** What can be told without running anything. Empty if the package has all the parts. */
  public static Optional<Message> lackOf(ProblemPackage definition) {
    if (definition.engine().isPresent()) {
      return Optional.empty();
    }
    if (definition.isInteractive()) {
      return Optional.of(Message.of("readiness.interactive"));
    }
    boolean solved = !definition.acceptedExamples().isEmpty();
    boolean vouched =
        !definition.validators().isEmpty()
            || definition.aids().generator().isPresent()
            || definition.aids().inputFormat().isPresent();
    if (vouched) {
      return solved ? Optional.empty() : Optional.of(Message.of("readiness.no-solution"));
    }
    return Optional.of(Message.of(solved ? "readiness.no-inputs" : "readiness.neither"));
  }

  static Readiness of(EngineInputs inputs)
      throws ProblemException, IOException, InterruptedException {
    boolean ready = inputs.canGenerate();
    return new Readiness(
        ready,
        List.of(Message.of(ready ? "readiness.from-engine" : "readiness.engine-makes-none")),
        List.of());
  }

  static Readiness of(PooledInputs inputs, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    if (!inputs.canGenerate()) {
      return new Readiness(
          /* ready= */ false, List.of(Message.of("readiness.unusable")), inputs.remarks());
    }
    int tried = 0;
    int sure = 0;
    for (int batch = 0; batch < BATCHES && tried < INPUTS_TRIED && effort.isLeft(); batch++) {
      for (GeneratedInput sample : inputs.fresh(INPUTS_TRIED / 2, List.of())) {
        tried++;
        sure += inputs.standsBy(SolvedInput.of(sample)) ? 1 : 0;
      }
    }
    int named = inputs.mistakes().size();
    var summary = new ArrayList<>(inputs.origins());
    if (sure == 0) {
      summary.add(Message.of(tried == 0 ? "readiness.none-valid" : "readiness.none-agreed"));
    } else if (named > 0) {
      summary.add(Message.of("readiness.mistakes", named));
    }
    return new Readiness(
        sure > 0,
        summary,
        Stream.concat(inputs.remarks().stream(), inputs.disagreements().stream()).toList());
  }

  public Message headline() {
    return Message.of(ready ? "readiness.ready" : "readiness.not-ready");
  }
}

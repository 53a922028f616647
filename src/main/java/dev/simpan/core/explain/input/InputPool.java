package dev.simpan.core.explain.input;

import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What searches have worked out about one problem, so that the next runs only the learner's
 * program. Its sequence stops growing when it is full; the other answers are then forgotten. Safe
 * for many threads.
 */
final class InputPool {
  private static final int MAX_WEIGHT = 1 << 19;
  private static final int MAX_ENTRY_WEIGHT = 16 * 1024;
  private static final int ENTRY_OVERHEAD = 100;
  private static final int MAX_DISAGREEMENTS = 3;

  /** A program's output for an input. The reference is the program with no name. */
  private record Question(String program, String input) {}

  @FunctionalInterface
  interface Running {
    Optional<String> output() throws ProblemException, IOException, InterruptedException;
  }

  private final List<SolvedInput> sequence = new ArrayList<>();
  private final Set<String> inSequence = new HashSet<>();
  private final Map<Question, Optional<String>> outputs = new HashMap<>();
  private final Map<String, Boolean> agreed = new HashMap<>();
  private final List<Message> disagreements = new ArrayList<>();
  private @Nullable Vetting vetting;
  private int draws;
  private int sequenceWeight;
  private int answersWeight;

  synchronized Optional<Vetting> vetting() {
    return Optional.ofNullable(vetting);
  }

  synchronized void keep(Vetting done) {
    vetting = done;
  }

  /** How many small inputs have been drawn before this one, valid or not. */
  synchronized int draw() {
    return draws++;
  }

  /** The valid inputs in the order of their making, which puts small ones first. */
  synchronized Optional<SolvedInput> get(int index) {
    return index < sequence.size() ? Optional.of(sequence.get(index)) : Optional.empty();
  }

  /** False if there is no room, or another search has just added it. */
  synchronized boolean append(SolvedInput example) {
    int more = weightOf(example.input(), example.expected());
    if (more > MAX_ENTRY_WEIGHT
        || sequenceWeight + more > MAX_WEIGHT
        || !inSequence.add(example.input())) {
      return false;
    }
    sequenceWeight += more;
    return sequence.add(example);
  }

  synchronized boolean holds(String input) {
    return inSequence.contains(input);
  }

  synchronized List<String> inputsShorterThan(int length) {
    return sequence.stream().map(SolvedInput::input).filter(in -> in.length() < length).toList();
  }

  /** Empty if there is no output, or the input is invalid. It is worked out only if not known. */
  Optional<String> output(String program, String input, Running run)
      throws ProblemException, IOException, InterruptedException {
    var question = new Question(program, input);
    synchronized (this) {
      if (outputs.containsKey(question)) {
        return outputs.get(question);
      }
    }
    Optional<String> output = run.output();
    keepOutput(question, output);
    return output;
  }

  private synchronized void keepOutput(Question question, Optional<String> output) {
    if (makeRoom(question.input(), output.orElse(""))) {
      outputs.put(question, output);
    }
  }

  synchronized Optional<Boolean> agreement(String input) {
    return Optional.ofNullable(agreed.get(input));
  }

  synchronized void keepAgreement(String input, boolean agree) {
    if (makeRoom(input, "")) {
      agreed.put(input, agree);
    }
  }

  synchronized void noteDisagreement(Message disagreement) {
    if (disagreements.size() < MAX_DISAGREEMENTS && !disagreements.contains(disagreement)) {
      disagreements.add(disagreement);
    }
  }

  synchronized List<Message> disagreements() {
    return List.copyOf(disagreements);
  }

  /** False for what is too long to keep. */
  private boolean makeRoom(String input, String output) {
    int more = weightOf(input, output);
    if (more > MAX_ENTRY_WEIGHT) {
      return false;
    }
    if (answersWeight + more > MAX_WEIGHT) {
      outputs.clear();
      agreed.clear();
      answersWeight = 0;
    }
    answersWeight += more;
    return true;
  }

  private static int weightOf(String input, String output) {
    return ENTRY_OVERHEAD + input.length() + output.length();
  }
}

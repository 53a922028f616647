package dev.simpan.core.explain.input;

import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Where a search gets valid inputs, their answers, and the answers of known mistakes. For one
 * thread and one search.
 */
public sealed interface InputSource extends AutoCloseable permits EngineInputs, PooledInputs {
  /** Small inputs first, and later large ones too. Empty once the effort or the inputs run out. */
  Optional<SolvedInput> next(SearchBudget effort)
      throws ProblemException, IOException, InterruptedException;

  /** Up to so many inputs of a modest size, none of them twice, also solved with these mistakes. */
  List<GeneratedInput> fresh(int count, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException;

  int largestSize();

  /** Empty if no valid input of that size turns up. */
  Optional<SolvedInput> ofSize(int size) throws ProblemException, IOException, InterruptedException;

  /** Smaller inputs, the boldest first. They need not be valid. */
  List<String> smallerThan(String input) throws ProblemException, IOException, InterruptedException;

  /** Empty unless the input is valid. */
  Optional<SolvedInput> solved(String input)
      throws ProblemException, IOException, InterruptedException;

  /** Whether the answer is sure enough to accuse a program. It costs more than a first answer. */
  boolean standsBy(SolvedInput example) throws IOException, InterruptedException;

  List<NamedMistake> mistakes() throws ProblemException, IOException, InterruptedException;

  /** The output with each mistake; empty where there is none, as after a crash. */
  List<Optional<String>> solveWrongly(String input, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException;

  /** The right game, pointing at the step where the mistake first matters. */
  Optional<Replay> replay(String input, Optional<NamedMistake> mistake)
      throws IOException, InterruptedException;

  @Override
  void close();
}

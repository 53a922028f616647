package dev.simpan.core.problem.reference;

import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.engine.Engines;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.io.Dialogues;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import java.io.IOException;

/** Opens a problem's engine if it has one, and otherwise its validators and accepted solution. */
public final class References {
  private final Sandbox sandbox;
  private final PackagePrograms programs;
  private final Engines engines;
  private final Dialogues dialogues;

  public References(
      Sandbox sandbox, PackagePrograms programs, Engines engines, Dialogues dialogues) {
    this.dialogues = dialogues;
    this.sandbox = sandbox;
    this.programs = programs;
    this.engines = engines;
  }

  /**
   * The log gets a warning for each of the package's programs that cannot be used.
   *
   * @throws ProblemException if the engine does not compile or cannot be loaded
   */
  public Reference open(ProblemPackage definition, Priority priority, FaultLog log)
      throws ProblemException, IOException, InterruptedException {
    if (definition.engine().isPresent()) {
      return openEngine(definition, priority);
    }
    var reference =
        new ProgramReference(definition, programs, dialogues, sandbox.newFolder(), priority, log);
    try {
      reference.buildValidators();
      return reference;
    } catch (IOException | InterruptedException | RuntimeException e) {
      reference.close();
      throw e;
    }
  }

  private Reference openEngine(ProblemPackage definition, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    var engine = engines.open(definition, priority);
    try {
      // A first call, so that an engine that cannot be loaded is one fault and not one per input.
      engine.mistakes();
      return new EngineReference(engine, sandbox.newFolder());
    } catch (ProblemException | IOException | InterruptedException | RuntimeException e) {
      engine.close();
      throw e;
    }
  }
}

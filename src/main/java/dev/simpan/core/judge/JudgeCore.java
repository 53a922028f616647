package dev.simpan.core.judge;

import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.edit.DraftCheck;
import dev.simpan.core.problem.engine.Engines;
import dev.simpan.core.problem.io.Dialogues;
import dev.simpan.core.problem.load.PackageLoader;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.reference.References;
import dev.simpan.core.problem.statement.StatementConverter;
import dev.simpan.core.problem.upload.TestIntake;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.host.SandboxSettings;

/** Everything that runs in boxes, wired once for the commands, the server and the tests alike. */
public final class JudgeCore implements AutoCloseable {
  private final Sandbox sandbox;
  private final Toolchain toolchain;
  private final PackagePrograms programs;
  private final Engines engines;
  private final Checkers checkers;
  private final Judge judge;
  private final PackageLoader loader;
  private final TestIntake intake;
  private final Verifier verifier;
  private final DraftCheck draftCheck;

  /** Takes over the sandbox and the toolchain, and closes them with itself. */
  public JudgeCore(Sandbox sandbox, Toolchain toolchain, UploadLimits limits) {
    this.sandbox = sandbox;
    this.toolchain = toolchain;
    this.programs = new PackagePrograms(sandbox, toolchain);
    this.engines = new Engines(toolchain, programs);
    this.checkers = new Checkers(sandbox, programs);
    int width = sandbox.slots().count();
    var dialogues = new Dialogues(sandbox, programs, checkers);
    this.judge =
        new Judge(
            toolchain,
            new TestRunner(sandbox, checkers, dialogues),
            new CustomGrader(sandbox, programs),
            width);
    var references = new References(sandbox, programs, engines, dialogues);
    var converter = new StatementConverter(sandbox);
    this.loader =
        new PackageLoader(programs, references, engines, checkers, dialogues, converter, limits);
    this.intake = new TestIntake(references, engines, checkers, limits);
    this.draftCheck = new DraftCheck(references, checkers, programs);
    this.verifier = new Verifier(loader, intake, programs, judge);
  }

  /** Throws a SandboxException, which names the cause and the fix, if boxes do not work here. */
  public static JudgeCore open(
      SandboxSettings sandboxSettings, ToolchainSettings toolchainSettings) {
    var sandbox = Sandbox.open(sandboxSettings);
    try {
      return new JudgeCore(
          sandbox, new Toolchain(sandbox, toolchainSettings), UploadLimits.DEFAULT);
    } catch (RuntimeException e) {
      sandbox.close();
      throw e;
    }
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  public Toolchain toolchain() {
    return toolchain;
  }

  public PackagePrograms programs() {
    return programs;
  }

  public Engines engines() {
    return engines;
  }

  public Checkers checkers() {
    return checkers;
  }

  public Judge judge() {
    return judge;
  }

  public PackageLoader loader() {
    return loader;
  }

  public TestIntake intake() {
    return intake;
  }

  public DraftCheck draftCheck() {
    return draftCheck;
  }

  public Verifier verifier() {
    return verifier;
  }

  @Override
  public void close() {
    try (sandbox;
        toolchain) {
      programs.close();
    }
  }
}

package dev.simpan.core.problem.io;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.Wiring;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.BoxRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A solution that reads and writes named files, as one that has standard streams. */
record FileProgram(Program solution, ProgramIo.InFiles files) implements Program {
  /** The hint that says never to open a file. */
  private static final String AGAINST_FILES = "run.file";

  @Override
  public Language language() {
    return solution.language();
  }

  @Override
  public String toolchain() {
    return solution.toolchain();
  }

  @Override
  public BoxRequest request(Invocation invocation, RunLimits limits) throws IOException {
    return solution.request(wired(invocation, invocation.feedback()), limits);
  }

  @Override
  public RunResult run(Invocation invocation, RunLimits limits, Priority priority)
      throws IOException, InterruptedException {
    if (files.output().isEmpty()) {
      return told(solution.run(wired(invocation, null), limits, priority), false);
    }
    Path kept = Files.createTempDirectory(requireNonNull(invocation.output().getParent()), "files");
    try {
      RunResult run = solution.run(wired(invocation, kept), limits, priority);
      Path written = kept.resolve(files.output());
      if (!Files.isRegularFile(written)) {
        return told(run, true);
      }
      Files.move(written, invocation.output(), StandardCopyOption.REPLACE_EXISTING);
      return Files.size(invocation.output()) > limits.outputBytes()
          ? run.as(RunResult.Outcome.OLE, List.of())
          : told(run, false);
    } finally {
      FileUtils.deleteDirectory(kept.toFile());
    }
  }

  private Invocation wired(Invocation invocation, @Nullable Path keptFiles) {
    return invocation.wired(new Wiring.NamedFiles(files.input(), files.output()), keptFiles);
  }

  /** The rule is repeated for a program that has failed to open a file, or has written none. */
  private RunResult told(RunResult run, boolean wroteNothing) {
    var notes = new ArrayList<>(run.notes());
    boolean hinted = notes.removeIf(note -> note.key().equals(AGAINST_FILES));
    if (run.outcome() == RunResult.Outcome.OK
        ? wroteNothing
        : run.outcome() == RunResult.Outcome.RE && (hinted || wroteNothing)) {
      notes.add(files.rule());
    }
    return run.as(run.outcome(), notes);
  }

  @Override
  public void close() {
    solution.close();
  }
}

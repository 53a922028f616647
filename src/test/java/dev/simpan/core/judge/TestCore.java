package dev.simpan.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One referee on the real sandbox for all tests. Do not close it. */
public final class TestCore {
  private static final JudgeCore SHARED = withLimits(UploadLimits.DEFAULT);
  private static final Map<String, Problem> BUNDLED = new HashMap<>();

  private TestCore() {}

  public static JudgeCore get() {
    return SHARED;
  }

  public static JudgeCore withLimits(UploadLimits limits) {
    return new JudgeCore(TestSandbox.get(), TestToolchain.get(), limits);
  }

  /** A bundled problem, loaded once. Its files go when the sandbox closes. */
  public static synchronized Problem bundled(String slug) {
    return BUNDLED.computeIfAbsent(
        slug, unused -> load(Path.of(System.getProperty("simpan.root"), "problems", slug)));
  }

  /** Loads a package that must have no error. */
  public static Problem load(Path folderOrZip) {
    try {
      var loaded = SHARED.loader().load(folderOrZip, TestSandbox.get().newFolder().path());
      assertThat(loaded.findings().errors()).isEmpty();
      return loaded.problem().orElseThrow();
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}

package dev.simpan.core.explain;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.problems.Bundled;
import dev.simpan.problems.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A program of the benchmark.
 *
 * @param program the right program that it is a patch of, as {@code slug/file}
 * @param names the mistakes that are true of it
 */
public record WrongProgram(
    String program, String mistake, Verdict verdict, List<String> names, List<Patch> patches) {
  public static List<WrongProgram> all() throws IOException {
    Path file = Bundled.resource("explain/wrong-programs.yaml");
    return List.of(new YAMLMapper().readValue(file.toFile(), WrongProgram[].class));
  }

  static WrongProgram where(String mistake) throws IOException {
    return all().stream().filter(wrong -> wrong.mistake.equals(mistake)).findFirst().orElseThrow();
  }

  public Problem problem() {
    return TestCore.bundled(Path.of(program).getName(0).toString());
  }

  public Source source() throws IOException {
    return sourceWith(patches);
  }

  public Source rightSource() throws IOException {
    return sourceWith(List.of());
  }

  private Source sourceWith(List<Patch> changes) throws IOException {
    String text = Files.readString(Bundled.resource("explain/" + program));
    for (Patch patch : changes) {
      text = patch.applyTo(text);
    }
    return Source.of(Languages.byFileName(program).orElseThrow(), text);
  }
}

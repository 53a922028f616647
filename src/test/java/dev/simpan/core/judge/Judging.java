package dev.simpan.core.judge;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.export.ExportForm;
import dev.simpan.core.problem.export.PackageExport;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;

/** Judges short programs for tests. */
public final class Judging {
  private Judging() {}

  public static Judgement python(Problem problem, String code) throws InterruptedException {
    return in("python", problem, code);
  }

  public static Judgement in(String language, Problem problem, String code)
      throws InterruptedException {
    return TestCore.get()
        .judge()
        .judge(
            problem,
            Source.of(Languages.byId(language).orElseThrow(), code),
            Priority.SUBMISSION,
            result -> {});
  }

  /** As in "WA 30 / 100: small AC 30, large WA 0". A skipped group has a dash for its verdict. */
  public static String brief(Judgement judgement) {
    return judgement.verdict()
        + " "
        + judgement.points().text()
        + ": "
        + judgement.points().groups().stream()
            .map(
                group ->
                    group.name()
                        + " "
                        + Objects.toString(group.verdict(), "-")
                        + " "
                        + Scheme.plain(group.points()))
            .collect(Collectors.joining(", "));
  }

  /** Exports the problem, and loads that. */
  public static Problem again(Problem problem, ExportForm form, Path folder) throws IOException {
    Path zip = Files.createTempFile(folder, "", ".zip");
    try (var out = Files.newOutputStream(zip)) {
      PackageExport.write(problem, "again", form, out);
    }
    return TestCore.load(zip);
  }
}

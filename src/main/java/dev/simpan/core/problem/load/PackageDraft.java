package dev.simpan.core.problem.load;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A problem as an admin writes it in a form. It is checked by the default checker.
 *
 * @param uiLanguage the language of the title and the statement
 * @param solution supplies the answers
 * @param sample the one input that learners see
 * @param inputs the hidden ones, loose or zipped, as in any upload of tests
 */
public record PackageDraft(
    String title,
    UiLanguage uiLanguage,
    String markdown,
    Limits limits,
    Source solution,
    Path sample,
    List<UploadedFile> inputs) {

  public PackageDraft {
    inputs = List.copyOf(inputs);
  }

  /** Writes all of the package but its tests. */
  public void writeDefinition(Path folder) throws IOException {
    var problem = new TreeMap<String, Object>();
    problem.put("problem_format_version", "2025-09");
    problem.put("name", Map.of(uiLanguage.code(), SafeText.of(title)));
    problem.put("limits", limits.asSettings());
    new YAMLMapper().writeValue(folder.resolve(PackageLayout.PROBLEM_YAML).toFile(), problem);

    Path statements = Files.createDirectories(folder.resolve(PackageLayout.STATEMENT));
    String statement = SafeText.of(markdown).replace("\r\n", "\n");
    Files.writeString(statements.resolve("problem." + uiLanguage.code() + ".md"), statement);

    Path accepted = folder.resolve(PackageLayout.SUBMISSIONS).resolve("accepted");
    Files.write(
        Files.createDirectories(accepted).resolve(solution.language().defaultFileName()),
        solution.bytes());
  }
}

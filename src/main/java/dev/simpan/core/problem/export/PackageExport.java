package dev.simpan.core.problem.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes a problem as a zipped 2025-09 package, which other judges can use without its engine. */
public final class PackageExport {
  private static final List<String> KEPT_KEYS =
      List.of("uuid", "version", "credits", "source", "license", "rights_owner", "embargo_until");
  private static final Pattern STATEMENT_FILE =
      Pattern.compile("problem(\\.[\\w-]+)?\\.(md|tex|pdf)");

  private final Problem problem;
  private final ProblemPackage definition;
  private final ZipWriter zip;

  private PackageExport(Problem problem, ZipWriter zip) {
    this.problem = problem;
    this.definition = problem.definition();
    this.zip = zip;
  }

  /** The name that the format wants for the zip and its folder: small letters and digits. */
  public static String baseName(String slug) {
    String name = slug.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    return name.isEmpty() ? "problem" : name;
  }

  /** Streams the zip, and leaves the stream open. It needs no box. */
  public static void write(Problem problem, String slug, OutputStream out) throws IOException {
    var zip = new ZipWriter(out, baseName(slug));
    var export = new PackageExport(problem, zip);
    zip.addYaml(PackageLayout.PROBLEM_YAML, export.problemYaml(slug));
    export.writeSimpanYaml();
    export.writeStatements();
    new ProgramExport(problem.definition(), zip).write();
    new DataExport(problem, zip).write();
    zip.finish();
  }

  private Map<String, Object> problemYaml(String slug) {
    String file = PackageLayout.PROBLEM_YAML;
    var original = YamlValue.read(definition.folder().resolve(file), file, new FaultLog());
    var yaml = new LinkedHashMap<String, Object>();
    yaml.put("problem_format_version", "2025-09");
    yaml.put("type", "pass-fail");
    yaml.put("name", titles());
    yaml.put("uuid", UUID.nameUUIDFromBytes(slug.getBytes(UTF_8)).toString());
    original.get("author").text().ifPresent(author -> yaml.put("credits", author));
    for (String key : KEPT_KEYS) {
      if (original.get(key).isPresent()) {
        yaml.put(key, original.get(key).plain());
      }
    }
    original
        .get("source_url")
        .text()
        .ifPresent(
            url -> yaml.computeIfPresent("source", (k, name) -> Map.of("name", name, "url", url)));
    if (!original.get("keywords").words().isEmpty()) {
      yaml.put("keywords", original.get("keywords").words());
    }
    yaml.put("limits", problem.limits().asSettings());
    return yaml;
  }

  /** The format wants a title in exactly the languages that have a statement. */
  private Map<String, String> titles() {
    var titles = new TreeMap<String, String>();
    for (String language : definition.statements().keySet()) {
      titles.put(
          language,
          definition.titles().getOrDefault(language, definition.title(UiLanguage.ENGLISH)));
    }
    return titles.isEmpty() ? definition.titles() : titles;
  }

  private void writeSimpanYaml() throws IOException {
    var yaml = new LinkedHashMap<String, Object>();
    definition.engine().ifPresent(engine -> yaml.put("engine", engine.className()));
    if (definition.checking() instanceof OutputCheck.ByLines) {
      yaml.put("comparison", "lines");
    }
    if (definition.labels().difficulty() > 0) {
      yaml.put("difficulty", definition.labels().difficulty());
    }
    var withoutStatement = new TreeMap<>(definition.titles());
    withoutStatement.keySet().removeAll(titles().keySet());
    withoutStatement.values().removeAll(titles().values());
    if (!withoutStatement.isEmpty()) {
      yaml.put("name", withoutStatement);
    }
    SearchAids aids = definition.aids();
    aids.generator()
        .ifPresent(
            generator ->
                yaml.put(
                    "generator",
                    new TreeMap<>(
                        Map.of(
                            "program",
                            definition.nameOf(generator.program()),
                            "max_size",
                            generator.maxSize()))));
    aids.inputFormat().ifPresent(file -> yaml.put("input_format", definition.nameOf(file)));
    if (!aids.mistakes().isEmpty()) {
      yaml.put("mistakes", aids.mistakes().stream().map(this::asYaml).toList());
    }
    for (Path file : aids.files()) {
      zip.addTree(definition.nameOf(file), file);
    }
    if (!yaml.isEmpty()) {
      zip.addYaml(PackageLayout.SIMPAN_YAML, yaml);
    }
  }

  private Map<String, Object> asYaml(SearchAids.KnownMistake mistake) {
    var hint = new TreeMap<String, String>();
    for (UiLanguage uiLanguage : UiLanguage.values()) {
      hint.put(uiLanguage.code(), uiLanguage.say(mistake.hint()));
    }
    return new TreeMap<>(
        Map.of("id", mistake.id(), "program", definition.nameOf(mistake.program()), "hint", hint));
  }

  /** Only the statement in force is written for each language, with every file that it may use. */
  private void writeStatements() throws IOException {
    String folder = PackageLayout.STATEMENT + "/";
    for (var statement : definition.statements().values()) {
      String name = "problem." + statement.language() + "." + statement.format().extension();
      zip.add(folder + name, ByteSource.of(statement.file()));
    }
    for (String source : PackageLayout.STATEMENT_FOLDERS) {
      for (Path file : PackageLayout.children(definition.folder().resolve(source))) {
        String name = PackageLayout.name(file);
        if (!STATEMENT_FILE.matcher(name).matches()) {
          zip.addTree(folder + name, file);
        }
      }
    }
    for (String name :
        List.of(PackageLayout.REPLAY, PackageLayout.ATTACHMENTS, PackageLayout.STARTERS)) {
      zip.addTree(name, definition.folder().resolve(name));
    }
  }
}

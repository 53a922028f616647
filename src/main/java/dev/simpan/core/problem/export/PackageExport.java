package dev.simpan.core.problem.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.Statement;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.score.LegacyScheme;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.problem.statement.Statements;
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
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes a problem as a zipped ICPC package, which other judges can use without its engine. */
public final class PackageExport {
  private static final List<String> KEPT_KEYS =
      List.of("uuid", "version", "credits", "source", "license", "rights_owner", "embargo_until");
  private static final Pattern STATEMENT_FILE =
      Pattern.compile("problem(\\.[\\w-]+)?\\.(md|tex|pdf)");

  private final Problem problem;
  private final ProblemPackage definition;
  private final ExportForm form;
  private final ZipWriter zip;
  private final YamlValue original;

  private PackageExport(Problem problem, ExportForm form, ZipWriter zip) {
    this.problem = problem;
    this.definition = problem.definition();
    this.form = form;
    this.zip = zip;
    this.original =
        YamlValue.read(definition.folder().resolve(PackageLayout.PROBLEM_YAML), "", new FaultLog());
  }

  /** The name that the format wants for the zip and its folder: small letters and digits. */
  public static String baseName(String slug) {
    String name = slug.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    return name.isEmpty() ? "problem" : name;
  }

  /** Streams the zip, and leaves the stream open. It needs no box. */
  public static void write(Problem problem, String slug, ExportForm form, OutputStream out)
      throws IOException {
    var zip = new ZipWriter(out, form == ExportForm.LEGACY ? "" : baseName(slug) + "/");
    var export = new PackageExport(problem, form, zip);
    var layout = new TestLayout(problem, form);
    var scoring = new ScoringExport(layout, form);
    if (form == ExportForm.LEGACY) {
      export.writeLegacySettings(slug);
    } else {
      zip.addYaml(PackageLayout.PROBLEM_YAML, export.problemYaml(slug));
    }
    var simpanKeys =
        new LinkedHashMap<>(new ProgramExport(problem.definition(), form, zip).write());
    if (!scoring.isExact()) {
      simpanKeys.put(ScoringReader.KEY, layout.scoring().scheme().orElseThrow().asSettings());
    }
    if (!layout.scoring().unjudgedSamples().isEmpty()) {
      simpanKeys.put(
          ScoringReader.UNJUDGED_SAMPLES, new TreeSet<>(layout.scoring().unjudgedSamples()));
    }
    export.writeSimpanYaml(simpanKeys);
    export.writeStatements();
    new DataExport(problem, layout, form, zip).write(scoring);
    zip.finish();
  }

  /** The legacy form has no place for a time limit, so it goes where DOMjudge looks for one. */
  private void writeLegacySettings(String slug) throws IOException {
    Map<String, Object> current = problemYaml(slug);
    var yaml = new LinkedHashMap<String, Object>();
    yaml.put("name", definition.title(UiLanguage.ENGLISH));
    Map.of(
            "uuid",
            "uuid",
            "credits",
            "author",
            "source",
            "source",
            "license",
            "license",
            "rights_owner",
            "rights_owner")
        .forEach(
            (key, old) -> {
              if (current.get(key) instanceof String text) {
                yaml.put(old, text);
              }
            });
    if (!definition.labels().tags().isEmpty()) {
      yaml.put("keywords", String.join(" ", definition.labels().tags()));
    }
    LegacyScheme legacy =
        definition.scoring().scheme().orElse(null) instanceof LegacyScheme own ? own : null;
    yaml.put("type", definition.scoring().isScored() ? "scoring" : "pass-fail");
    if (definition.scoring().isScored()) {
      yaml.put(
          "grading",
          new TreeMap<>(
              Map.of(
                  "objective",
                  legacy != null && legacy.minimised() ? "min" : "max",
                  "show_test_data_groups",
                  true)));
    }
    yaml.put(
        "validation",
        definition.checking() instanceof OutputCheck.ByTokens
            ? "default"
            : "custom"
                + (definition.isInteractive() ? " interactive" : "")
                + ((legacy != null
                        ? legacy.checkerScores()
                        : definition.scoring().isScored() && definition.checkerWritesPoints())
                    ? " score"
                    : ""));
    if (!DataExport.commonFlags(problem, form).isEmpty()) {
      yaml.put("validator_flags", String.join(" ", DataExport.commonFlags(problem, form)));
    }
    yaml.put(
        "limits",
        new TreeMap<>(
            Map.of(
                "memory", problem.limits().memoryMiB(), "output", problem.limits().outputMiB())));
    zip.addYaml(PackageLayout.PROBLEM_YAML, yaml);
    String seconds = Scheme.plain(problem.limits().timeMs() / 1000.0);
    zip.add(PackageLayout.TIME_LIMIT_FILE, ByteSource.of(seconds + "\n"));
    zip.add(PackageLayout.DOMJUDGE_INI, ByteSource.of("timelimit='" + seconds + "'\n"));
  }

  private Map<String, Object> problemYaml(String slug) {
    var yaml = new LinkedHashMap<String, Object>();
    String scoring = definition.scoring().isScored() ? "scoring" : "pass-fail";
    yaml.put("problem_format_version", "2025-09");
    yaml.put("type", definition.isInteractive() ? List.of(scoring, "interactive") : scoring);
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

  private void writeSimpanYaml(Map<String, Object> yaml) throws IOException {
    definition.engine().ifPresent(engine -> yaml.put("engine", engine.className()));
    if (definition.labels().difficulty() > 0) {
      yaml.put("difficulty", definition.labels().difficulty());
    }
    var withoutStatement = new TreeMap<>(definition.titles());
    if (form == ExportForm.CURRENT) {
      withoutStatement.keySet().removeAll(titles().keySet());
      withoutStatement.values().removeAll(titles().values());
    }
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
    String folder = form.statementFolder();
    for (var statement : definition.statements().values()) {
      String name = "problem." + statement.language() + "." + statement.format().extension();
      if (form == ExportForm.LEGACY && statement.format() != Statement.Format.PDF) {
        zip.add(
            folder + "problem." + statement.language() + ".tex", ByteSource.of(asLatex(statement)));
      }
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

  private String asLatex(Statement statement) {
    String latex =
        statement.format() == Statement.Format.LATEX
            ? SmallFile.read(statement.file()).orElse("")
            : LatexExport.of(Statements.html(statement));
    String title = LatexExport.title(titles().getOrDefault(statement.language(), ""));
    return latex.contains("\\problemname{")
        ? latex
        : title + latex.replaceFirst("\\\\problemname\\b", "");
  }
}

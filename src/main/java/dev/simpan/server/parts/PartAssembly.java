package dev.simpan.server.parts;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.Labels;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.edit.OutputRule;
import dev.simpan.core.problem.edit.PackageChoices;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.load.GroupCheck;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.RevisionSettings;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.parts.Part.Kind;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Lays parts out as a package, without its tests. It needs no box. */
final class PartAssembly {
  private static final int MAX_TITLE_BYTES = 600;
  private static final int MAX_GENERATOR_SIZE = 999_999_999;

  private final ProblemParts parts;
  private final Path folder;
  private final FaultLog log;

  /** The new path of each program whose language or promise has changed. */
  private final Map<String, String> moved = new HashMap<>();

  /**
   * @param newRule whether outputs are compared in another way than the package's files had it
   */
  record Assembled(ProblemPackage definition, RevisionSettings settings, boolean newRule) {}

  PartAssembly(ProblemParts parts, Path folder, FaultLog log) {
    this.parts = parts;
    this.folder = folder;
    this.log = log;
  }

  /** A limit that is as it was may lie outside what can be typed. */
  Assembled assemble(Limits before) throws IOException {
    findMoves();
    writeFiles();
    Title title = title();
    Path problemYaml = folder.resolve(PackageLayout.PROBLEM_YAML);
    if (!Files.exists(problemYaml) && !Files.exists(folder.resolve(PackageLayout.DOMJUDGE_INI))) {
      Files.writeString(problemYaml, "problem_format_version: 2025-09\n");
    }
    var known = new FaultLog();
    ProblemPackage unedited = ProblemPackage.read(folder, known);
    PackageChoices choices = choices(unedited);
    boolean newRule = !choices.rule().equals(PackageChoices.of(unedited).rule());
    choices.writeInto(unedited);
    if (!parts.has(Kind.CONVENTION.only())) {
      OutputRule.forgetConvention(unedited);
    }
    new ScoringParts(parts).choice(log).writeInto(unedited, parts.hiddenTests(), log);
    var found = new FaultLog();
    ProblemPackage definition = ProblemPackage.read(folder, found);
    // What a later import would refuse must not keep a stored problem from being edited.
    found.findings().errors().stream()
        .filter(error -> !known.findings().errors().contains(error))
        .forEach(error -> log.error(error.file(), error.line(), error.message()));
    GroupCheck.warnOfEmptyGroups(definition.scoring(), parts.hiddenTests(), log);
    var limits =
        new Limits(
            limit(LimitField.TIME, before),
            limit(LimitField.MEMORY, before),
            limit(LimitField.OUTPUT, before));
    return new Assembled(
        definition.withLimits(limits),
        new RevisionSettings(title, limits, definition.labels()),
        newRule);
  }

  private void findMoves() {
    Stream.concat(parts.named(Kind.LANGUAGE), parts.named(Kind.PROMISE))
        .map(Part::name)
        .distinct()
        .forEach(
            program -> {
              String wanted = wantedPath(program);
              String free = wanted;
              for (int copy = 2;
                  !free.equals(program)
                      && (!parts.files(free).isEmpty() || moved.containsValue(free));
                  copy++) {
                free = wanted.replaceFirst("(\\.\\w+)?$", "-" + copy + "$1");
              }
              moved.put(program, free);
            });
  }

  private String wantedPath(String program) {
    String path = program;
    Optional<Language> language = Languages.byId(parts.text(Kind.LANGUAGE.of(program)));
    if (language.isPresent()
        && parts.has(Kind.FILE.of(program))
        && !language.equals(Languages.byFileName(program))) {
      path = path.replaceFirst("(\\.\\w+)?$", "." + Languages.ownExtension(language.get()));
    }
    String promise = parts.text(Kind.PROMISE.of(program));
    return promise.matches("[a-z_]{1,40}")
        ? path.replaceFirst("^submissions/[^/]+/", "submissions/" + promise + "/")
        : path;
  }

  private void writeFiles() throws IOException {
    var files = new TreeMap<String, Part>();
    parts.named(Kind.FILE).forEach(file -> files.put(placeOf(file), file));
    int number = 0;
    for (String sample : parts.samples()) {
      number++;
      for (UiLanguage uiLanguage : UiLanguage.values()) {
        if (parts.has(Kind.note(uiLanguage).of(sample))) {
          files.put(PackageLayout.sampleNote(number, uiLanguage), Kind.note(uiLanguage).of(sample));
        }
      }
    }
    for (var file : files.entrySet()) {
      Optional<Path> place = PackageLayout.inside(folder, file.getKey());
      String next = files.ceilingKey(file.getKey() + "/");
      if (place.isEmpty() || (next != null && next.startsWith(file.getKey() + "/"))) {
        log.error(file.getKey(), Message.of("package.bad-name"));
      } else {
        parts.writeTo(file.getValue(), place.get());
      }
    }
  }

  private String placeOf(Part file) {
    return moved.entrySet().stream()
        .filter(move -> file.isWithin(move.getKey()))
        .map(move -> move.getValue() + file.name().substring(move.getKey().length()))
        .findAny()
        .orElse(file.name());
  }

  private Title title() {
    String english = oneLine(parts.text(Kind.TITLE.of(UiLanguage.ENGLISH.code())));
    String korean = oneLine(parts.text(Kind.TITLE.of(UiLanguage.KOREAN.code())));
    if (english.isEmpty() && korean.isEmpty()) {
      log.error("", Message.of("edit.no-title"));
    }
    return new Title(english.isEmpty() ? korean : english, korean.isEmpty() ? english : korean);
  }

  private static String oneLine(String title) {
    return SafeText.of(title.strip().replaceAll("\\s+", " "), MAX_TITLE_BYTES);
  }

  private PackageChoices choices(ProblemPackage unedited) {
    String difficulty = parts.text(Kind.DIFFICULTY.only());
    String size = parts.text(Kind.GENERATOR_SIZE.only());
    return new PackageChoices(
        Labels.typed(
            parts.text(Kind.TAGS.only()),
            difficulty.matches("[1-5]") ? Integer.parseInt(difficulty) : 0),
        unedited.isInteractive() ? PackageChoices.of(unedited).rule() : rule(),
        program(parts.text(Kind.FORMAT.only())),
        program(parts.text(Kind.GENERATOR.only())),
        size.isEmpty()
            ? PackageChoices.USUAL_GENERATOR_SIZE
            : typed(() -> Form.number(size, 1, MAX_GENERATOR_SIZE, "edit.bad-generator-size"), 1),
        hints());
  }

  private OutputRule rule() {
    String chosen = parts.text(Kind.COMPARISON.only());
    OutputRule.Way way =
        Stream.of(OutputRule.Way.values())
            .filter(
                each ->
                    each != OutputRule.Way.INTERACTOR && PartsReader.wordOf(each).equals(chosen))
            .findAny()
            .orElse(OutputRule.Way.TOKENS);
    if (way == OutputRule.Way.CHECKER
        && parts.files(PackageLayout.OUTPUT_VALIDATOR).isEmpty()
        && parts.files(PackageLayout.LEGACY_OUTPUT_VALIDATORS).isEmpty()) {
      log.error("", Message.of("edit.no-checker"));
      way = OutputRule.Way.TOKENS;
    }
    String tolerance =
        parts
            .text(Kind.TOLERANCE.only())
            .strip()
            .replace(',', '.')
            .replace('−', '-')
            .replaceFirst("^10\\^[{(]?(-\\d+)[})]?$", "1e$1");
    return new OutputRule(
        way,
        tolerance.isEmpty() ? OutputRule.USUAL_TOLERANCE : tolerance,
        parts.has(Kind.LETTER_CASE.only()));
  }

  private Map<String, PackageChoices.Hint> hints() {
    var hints = new TreeMap<String, PackageChoices.Hint>();
    for (Part part : Stream.concat(parts.named(Kind.HINT_EN), parts.named(Kind.HINT_KO)).toList()) {
      String program = program(part.name());
      var hint =
          new PackageChoices.Hint(
              parts.text(Kind.HINT_EN.of(part.name())).strip(),
              parts.text(Kind.HINT_KO.of(part.name())).strip());
      if (!program.isEmpty()
          && !program.startsWith("submissions/accepted/")
          && !(hint.english() + hint.korean()).isEmpty()) {
        hints.put(program, hint);
      }
    }
    return hints;
  }

  /** Where it lies now. Empty if it has been removed. */
  private String program(String path) {
    return path.isEmpty() || parts.files(path).isEmpty() ? "" : moved.getOrDefault(path, path);
  }

  private int limit(LimitField field, Limits before) {
    String text = parts.text(field.part());
    int old = field.in(before);
    return text.equals(Integer.toString(old)) ? old : typed(() -> field.read(text), old);
  }

  private int typed(IntSupplier reading, int otherwise) {
    try {
      return reading.getAsInt();
    } catch (Refusal refusal) {
      log.error("", refusal.reason());
      return otherwise;
    }
  }
}

package dev.simpan.core.problem.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The ICPC package that another judge's is being rewritten as. Large files stay where they are. */
final class ConvertedPackage {
  /** Other judges allow far more output than the format does by default. */
  private static final int LEAST_OUTPUT_MIB = 64;

  private static final int MAX_OUTPUT_MIB = 1024;
  private static final int MAX_NAME_LETTERS = 50;
  private static final int MAX_DROPPED = 10;

  private final Path folder;
  private final FaultLog log;
  private final NavigableMap<String, Path> files = new TreeMap<>();
  private final Map<String, Object> problem =
      new LinkedHashMap<>(Map.of("problem_format_version", "2025-09"));
  private final Map<String, Object> simpan = new LinkedHashMap<>();
  private final Map<String, Object> limits = new LinkedHashMap<>();
  private final Map<String, String> titles = new TreeMap<>();
  private final List<String> typedSamples = new ArrayList<>();
  private final List<String> dropped = new ArrayList<>();
  private int samples;

  /** The folder is empty. Programs that are built in it find the package's testlib.h. */
  ConvertedPackage(Path folder, FaultLog log) throws IOException {
    this.folder = folder;
    this.log = log;
    write(PackageLayout.PROBLEM_YAML, "");
  }

  Path folder() {
    return folder;
  }

  void title(String language, String title) {
    if (!title.isBlank()) {
      titles.put(language, title.strip());
    }
  }

  void limits(double seconds, double memoryMiB) {
    limits.put("time_limit", seconds);
    limits.put("memory", Math.round(memoryMiB));
  }

  /** Sets a key of {@code problem.yaml}. */
  void describe(String key, Object value) {
    problem.put(key, value);
  }

  /** Sets a key of {@code simpan.yaml}. */
  void set(String key, Object value) {
    simpan.put(key, value);
  }

  void put(String name, Path file) {
    files.put(name, file);
  }

  boolean has(String prefix) {
    return files.ceilingKey(prefix) != null && files.ceilingKey(prefix).startsWith(prefix);
  }

  void write(String name, String text) throws IOException {
    put(name, textFile(text));
    if (name.equals(PackageLayout.PROBLEM_YAML) || name.equals(Testlib.HEADER)) {
      Files.writeString(folder.resolve(name), text);
    }
  }

  void writeYaml(String name, Object value) throws IOException {
    write(name, new YAMLMapper().writeValueAsString(value));
  }

  Path newFile() throws IOException {
    return Files.createTempFile(folder, "", "");
  }

  Path textFile(String text) throws IOException {
    return Files.write(newFile(), text.getBytes(UTF_8));
  }

  /** Gives the sample's name. */
  String sample(Path input, @Nullable Path answer) throws IOException {
    return test("sample/%03d".formatted(++samples), input, answer);
  }

  /** One that a statement shows, and that its judge never ran. */
  void typedSample(String input, String answer) throws IOException {
    if (!(input + answer).isBlank()) {
      typedSamples.add(sample(textFile(typed(input)), textFile(typed(answer))));
    }
  }

  private static String typed(String text) {
    String plain =
        text.replace('\u00A0', ' ').replace("\r\n", "\n").replaceFirst("^\\n+", "").stripTrailing();
    return plain.isEmpty() ? "" : plain + "\n";
  }

  /**
   * A name that sorts by the number, which is counted from 1, and keeps what can be kept of the
   * label.
   */
  static String numbered(int number, int count, String label) {
    String kept = label.replaceAll("[^\\p{L}\\p{N}_]+", "-").replaceAll("^-|-$", "");
    String digits = ("%0" + Integer.toString(count).length() + "d").formatted(number);
    return kept.matches("0*(" + number + ")?")
        ? digits
        : digits + "-" + StringUtils.left(kept, MAX_NAME_LETTERS);
  }

  /**
   * With no answer, the first accepted solution gives it. The name, below {@code data}, is given
   * back.
   */
  String test(String name, Path input, @Nullable Path answer) throws IOException {
    put("data/" + name + ".in", withPlainLineEnds(input));
    if (answer != null) {
      put("data/" + name + ".ans", withPlainLineEnds(answer));
    }
    return name;
  }

  /**
   * A solution, unless its language is not judged here. Of the accepted, the first gives answers.
   */
  void solution(ExpectedVerdict promise, String name, Path source) {
    if (Languages.byFileName(name).isEmpty()) {
      drop(name);
      return;
    }
    String place = PackageLayout.SUBMISSIONS + "/" + promise.name().toLowerCase(Locale.ROOT) + "/";
    int number = files.subMap(place, place + Character.MAX_VALUE).size() + 1;
    put(
        place
            + "%02d-%s"
                .formatted(
                    number,
                    StringUtils.right(
                        EntryNames.fileOf(name).replaceFirst("(?i)\\.txt$", ""), MAX_NAME_LETTERS)),
        source);
  }

  /** The role is {@code checker} or {@code interactor}. Its files are by their names. */
  void judgingProgram(String role, Convention convention, Map<String, Path> sources) {
    String place = role.equals("checker") ? PackageLayout.OUTPUT_VALIDATOR : role;
    sources.forEach((name, file) -> put(place + "/" + name, file));
    set(role, new TreeMap<>(Map.of("program", place, "convention", convention.word())));
  }

  /**
   * One that accepts by ending normally. Simpan knows that of testlib's, and others get a script.
   */
  void validator(String name, Map<String, Path> sources) throws IOException {
    String place = PackageLayout.INPUT_VALIDATORS + "/" + name.replaceFirst("\\.\\w+$", "") + "/";
    if (name.endsWith(".py")) {
      put(place + "validator.py", requireNonNull(sources.get(name)));
      write(
          place + "run",
          "#!/bin/sh\npython3 \"$(dirname \"$0\")/validator.py\" \"$@\" && exit 42\nexit 43\n");
    } else if (Testlib.isIncludedIn(SmallFile.read(requireNonNull(sources.get(name))).orElse(""))) {
      sources.forEach((file, path) -> put(place + file, path));
    } else {
      drop(name);
    }
  }

  /** Has it named in one warning of all that is left out. */
  void drop(String what) {
    dropped.add(SafeText.of(what, 200));
  }

  void refuse(String file, String messageKey, Object... arguments) {
    log.error(file, Message.of(messageKey, arguments));
  }

  NavigableMap<String, Path> finish() throws IOException {
    boolean needsNoAnswers =
        simpan.containsKey("checker") && !has(PackageLayout.SUBMISSIONS + "/accepted/");
    long largest = 0;
    for (String input :
        files.keySet().stream().filter(name -> name.matches("data/.*\\.in")).toList()) {
      String answer = input.replaceFirst("in$", "ans");
      if (needsNoAnswers && !files.containsKey(answer)) {
        write(answer, "");
      }
      largest = Math.max(largest, files.containsKey(answer) ? Files.size(files.get(answer)) : 0);
    }
    limits.put("output", Math.min(MAX_OUTPUT_MIB, Math.max(LEAST_OUTPUT_MIB, largest >> 19)));
    problem.put("limits", limits);
    if (!titles.isEmpty()) {
      problem.put("name", titles);
    }
    if (!typedSamples.isEmpty()) {
      simpan.put(ScoringReader.UNJUDGED_SAMPLES, typedSamples);
    }
    writeYaml(PackageLayout.PROBLEM_YAML, problem);
    writeYaml(PackageLayout.SIMPAN_YAML, simpan);
    if (!dropped.isEmpty()) {
      String rest =
          dropped.size() > MAX_DROPPED ? " (+" + (dropped.size() - MAX_DROPPED) + ")" : "";
      log.warn(
          "",
          Message.of(
              "import.dropped",
              String.join(", ", dropped.stream().limit(MAX_DROPPED).toList()) + rest));
    }
    return files;
  }

  /** These judges keep tests as Windows saved them, and give programs plain line ends. */
  private Path withPlainLineEnds(Path file) throws IOException {
    Path copy = newFile();
    boolean changed = false;
    try (var in = Files.newInputStream(file);
        var out = new BufferedOutputStream(Files.newOutputStream(copy))) {
      byte[] buffer = new byte[1 << 16];
      boolean pending = false;
      for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
        int from = 0;
        for (int index = 0; index < length; index++) {
          if (pending && buffer[index] != '\n') {
            out.write('\r');
          }
          changed |= pending && buffer[index] == '\n';
          pending = buffer[index] == '\r';
          if (pending) {
            out.write(buffer, from, index - from);
            from = index + 1;
          }
        }
        out.write(buffer, from, length - from);
      }
    }
    if (!changed) {
      Files.delete(copy);
    }
    return changed ? copy : file;
  }
}

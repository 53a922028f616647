package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.edit.DraftTest;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.reference.TextNormaliser;
import dev.simpan.core.problem.statement.StatementConverter;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.problem.upload.NamedTests;
import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Reads a folder of tests that are named as for an upload, with perhaps a statement and a solution.
 */
record PlainReader(
    NavigableMap<String, Path> files,
    ConvertedPackage target,
    StatementConverter converter,
    FaultLog log) {
  private static final int USUAL_SECONDS = 2;
  private static final int USUAL_MEMORY_MIB = 256;
  private static final Pattern SAMPLE =
      Pattern.compile(
          "(?i)(^|/)([\\d\\s._-]*|(in(put)?|test|data)[._ -])(sample|example|예제|예시)|[._-](sample|example)\\.\\w+$");
  private static final Pattern HEADING = Pattern.compile("\\A\\s*+#[ \\t]++(.+)");
  private static final Pattern LANGUAGE_MARK = Pattern.compile("(?i)[._ -](ko|kr|en)\\.\\w+$");
  private static final Pattern ICPC_CODES = Pattern.compile("(?s)(?=.*\\b42\\b).*\\b43\\b.*");

  /** The title is for a problem whose statement gives none. */
  void read(String title) throws ProblemException, IOException, InterruptedException {
    var byRole = new EnumMap<PlainFile, NavigableMap<String, Path>>(PlainFile.class);
    Stream.of(PlainFile.values()).forEach(role -> byRole.put(role, new TreeMap<>()));
    Function<PlainFile, NavigableMap<String, Path>> all = role -> requireNonNull(byRole.get(role));
    files.forEach((name, file) -> all.apply(PlainFile.of(name)).put(name, file));
    target.limits(USUAL_SECONDS, USUAL_MEMORY_MIB);
    log.warn("", Message.of("import.limits-assumed", USUAL_SECONDS, USUAL_MEMORY_MIB));
    readStatements(all.apply(PlainFile.STATEMENT), all.apply(PlainFile.PICTURE), title);
    readTests(all.apply(PlainFile.TEST), all.apply(PlainFile.TESTS_ZIP));
    all.apply(PlainFile.SOLUTION).entrySet().stream()
        .sorted(
            Map.Entry.comparingByKey(
                Comparator.comparing((String name) -> name.contains("/"))
                    .thenComparing(name -> !PlainFile.isPlainlyNamed(name))))
        .forEach(
            solution ->
                target.solution(ExpectedVerdict.ACCEPTED, solution.getKey(), solution.getValue()));
    all.apply(PlainFile.WRONG_SOLUTION)
        .forEach((name, file) -> target.solution(ExpectedVerdict.REJECTED, name, file));
    readJudging("checker", all.apply(PlainFile.CHECKER));
    readJudging("interactor", all.apply(PlainFile.INTERACTOR));
    all.apply(PlainFile.OTHER).keySet().stream()
        .filter(name -> !name.endsWith(Testlib.HEADER))
        .forEach(target::drop);
  }

  private void readTests(Map<String, Path> loose, Map<String, Path> zips) throws IOException {
    var tests = new ArrayList<>(NamedTests.in(loose, log));
    // Beside loose tests, another zip is more likely an old copy, or something for learners.
    for (String name : List.copyOf(zips.keySet())) {
      if (!tests.stream().allMatch(test -> SAMPLE.matcher(test.name()).find())
          && !PackageRoots.isZipOfTests(EntryNames.fileOf(name))) {
        zips.remove(name);
        target.drop(name);
      }
    }
    if (!zips.isEmpty()) {
      tests.addAll(
          NamedTests.ofUpload(
              zips.entrySet().stream()
                  .map(zip -> new UploadedFile(zip.getKey(), zip.getValue()))
                  .toList(),
              target.folder(),
              log));
    }
    var origins = new HashMap<Path, String>();
    loose.forEach((name, file) -> origins.put(file, name));
    Predicate<DraftTest> shown =
        test -> SAMPLE.matcher(origins.getOrDefault(test.input(), test.name())).find();
    int hidden = (int) tests.stream().filter(shown.negate()).count();
    int number = 0;
    for (DraftTest test : tests) {
      try {
        Path answer = test.answer() == null ? null : normalised(test.answer());
        if (shown.test(test)) {
          target.sample(normalised(test.input()), answer);
        } else {
          target.test(
              "secret/" + ConvertedPackage.numbered(++number, hidden, test.name()),
              normalised(test.input()),
              answer);
        }
      } catch (ProblemException e) {
        log.error(test.name(), e.reason());
      }
    }
    List<String> folders =
        tests.stream()
            .filter(shown.negate())
            .map(test -> EntryNames.folderOf(test.name()))
            .distinct()
            .toList();
    if (folders.size() > 1) {
      log.warn("", Message.of("import.one-problem", folders.get(0), folders.get(1)));
    }
  }

  private Path normalised(Path file) throws ProblemException, IOException {
    Path clean = target.newFile();
    TextNormaliser.copy(file, clean);
    return clean;
  }

  /** A text before a PDF, and anything before a README. One is taken for each language. */
  private void readStatements(Map<String, Path> documents, Map<String, Path> pictures, String title)
      throws ProblemException, IOException, InterruptedException {
    List<String> names =
        documents.keySet().stream()
            .sorted(
                Comparator.comparing(
                        (String name) -> name.toLowerCase(Locale.ROOT).contains("readme"))
                    .thenComparing(name -> !PlainFile.isPlainlyNamed(name))
                    .thenComparing(name -> name.toLowerCase(Locale.ROOT).endsWith(".pdf")))
            .toList();
    var taken = new HashSet<String>();
    for (String name : names) {
      Path file = requireNonNull(documents.get(name));
      String ending = FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT);
      String text = ending.equals("pdf") ? "" : SmallFile.read(file).orElse("");
      Matcher mark = LANGUAGE_MARK.matcher(name);
      boolean marked = mark.find();
      String language =
          (marked
                  ? !mark.group(1).equalsIgnoreCase("en")
                  : UiLanguage.isKorean(text.isEmpty() ? name + title : text))
              ? "ko"
              : "en";
      if ((taken.isEmpty() || marked) && taken.add(language)) {
        target.title(language, addStatement(language, ending, file, text).orElse(title));
      } else {
        target.drop(name);
      }
    }
    if (taken.isEmpty()) {
      target.title("en", title);
    }
    String folder = names.isEmpty() ? "" : EntryNames.folderOf(names.get(0));
    pictures.forEach(
        (name, file) -> {
          String near = name.startsWith(folder) ? name.substring(folder.length()) : name;
          // A picture that no statement shows may be of the solution.
          if (names.stream()
              .anyMatch(document -> shows(requireNonNull(documents.get(document)), near))) {
            target.put(PackageLayout.STATEMENT + "/" + near, file);
          } else {
            target.drop(name);
          }
        });
  }

  private static boolean shows(Path statement, String picture) {
    String stem = FilenameUtils.getBaseName(picture);
    String text = SmallFile.read(statement).orElse("");
    return text.contains(stem) || text.contains(Statements.urlOf("", stem));
  }

  /** Gives its title, if it begins with one. */
  private Optional<String> addStatement(String language, String ending, Path file, String text)
      throws ProblemException, IOException, InterruptedException {
    String place = PackageLayout.STATEMENT + "/problem." + language + ".";
    if (ending.equals("pdf") || ending.equals("tex") || Files.size(file) > SmallFile.MAX_BYTES) {
      target.put(place + (ending.equals("pdf") ? "pdf" : "tex"), file);
      return Optional.empty();
    }
    String markdown =
        ending.startsWith("htm")
            ? converter.markdownOf(text)
            : ending.equals("txt") ? text.replaceAll("(?<=\\S)\\h*+\\R(?=\\h*+\\S)", "  \n") : text;
    Matcher heading = HEADING.matcher(markdown);
    boolean titled =
        heading.find() && !Pattern.compile("(?m)^# ").matcher(markdown).find(heading.end());
    target.write(
        place + "md", titled ? markdown.substring(heading.end()).stripLeading() : markdown);
    return titled ? Optional.of(heading.group(1)) : Optional.empty();
  }

  /** Nothing says how it is to be called, so only one whose source shows that is taken. */
  private void readJudging(String role, NavigableMap<String, Path> programs) {
    boolean taken = false;
    for (var program : programs.entrySet()) {
      String source = SmallFile.read(program.getValue()).orElse("");
      boolean icpc = ICPC_CODES.matcher(source).matches();
      if (!taken && (icpc || Testlib.isIncludedIn(source))) {
        target.judgingProgram(
            role,
            Testlib.isIncludedIn(source) ? Convention.TESTLIB : Convention.ICPC,
            Map.of(EntryNames.fileOf(program.getKey()), program.getValue()));
        taken = true;
      } else {
        target.drop(program.getKey());
      }
    }
    if (!taken && !programs.isEmpty()) {
      target.refuse(programs.firstKey(), "import.refused-convention");
    }
  }
}

package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.archive.EntryNames;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a file's name says about its part in a test. It can say so in three places: the extension
 * ({@code 1.ans}), a word ({@code output1.txt}) and a folder ({@code output/1.txt}).
 *
 * @param folder with its last slash
 * @param stem without the extensions that are known
 */
record TestFileName(String folder, String stem, Optional<Side> byExtension) {
  enum Side {
    INPUT("in|inp|input", "inputs?|입력", "in"),
    ANSWER(
        "ans|out|a|output|answer|sol|ok|exp|expected",
        "expected[-_ ]?outputs?|outputs?|answers?|expected|출력|정답",
        "out|ans");

    private final Pattern extension;
    private final Pattern word;

    /** Short words count only where they stand alone, so that "min" is no input. */
    Side(String extensions, String words, String shortWords) {
      this.extension = Pattern.compile("(?i)\\.(" + extensions + ")$");
      this.word = Pattern.compile("(?i)" + words + "|(?<![a-z])(" + shortWords + ")(?![a-z])");
    }
  }

  private static final Pattern PLAIN_EXTENSION = Pattern.compile("(?i)\\.(txt|text|dat|data)$");
  private static final Pattern OTHER_EXTENSION = Pattern.compile("\\.\\d*[A-Za-z][A-Za-z\\d~]*$");
  private static final Pattern DOCUMENT =
      Pattern.compile("(?i)read[-_ ]?me|(licen[sc]e|copying|makefile|changelog)$");

  static TestFileName of(String name) {
    String base = PLAIN_EXTENSION.matcher(EntryNames.fileOf(name)).replaceFirst("");
    for (var role : Side.values()) {
      var extension = role.extension.matcher(base);
      if (extension.find()) {
        String stem = base.substring(0, extension.start());
        return new TestFileName(EntryNames.folderOf(name), stem, Optional.of(role));
      }
    }
    return new TestFileName(EntryNames.folderOf(name), base, Optional.empty());
  }

  /** False for documents, programs, pictures and the like. */
  static boolean mayBeTest(String name) {
    var parsed = of(name);
    boolean plain = PLAIN_EXTENSION.matcher(name).find() || !OTHER_EXTENSION.matcher(name).find();
    return parsed.byExtension.isPresent() || (plain && !DOCUMENT.matcher(parsed.stem).lookingAt());
  }

  /** The first word that names a role decides. */
  Optional<Side> byWord() {
    var input = Side.INPUT.word.matcher(stem);
    var answer = Side.ANSWER.word.matcher(stem);
    int inputAt = input.find() ? input.start() : stem.length();
    int answerAt = answer.find() ? answer.start() : stem.length();
    if (inputAt == answerAt) {
      return Optional.empty();
    }
    return Optional.of(inputAt < answerAt ? Side.INPUT : Side.ANSWER);
  }

  Optional<Side> byFolder() {
    return folders().stream().flatMap(name -> roleOfFolder(name).stream()).reduce((a, b) -> b);
  }

  /** The path of the test: {@code input/a/input1.txt} is {@code a/1}. */
  String testPath() {
    boolean wordIsRole =
        byExtension.isEmpty()
            && byWord().isPresent()
            && byFolder().or(this::byWord).equals(byWord());
    String bare = wordIsRole ? withoutWords(stem) : stem;
    return neutralFolder() + (bare.isEmpty() ? stem : bare);
  }

  /** Equal for an input and its answer, wherever their names state their roles. */
  String pairKey() {
    return (neutralFolder() + withoutWords(stem)).toLowerCase(Locale.ROOT);
  }

  private String neutralFolder() {
    return folders().stream()
        .filter(name -> roleOfFolder(name).isEmpty())
        .map(name -> name + "/")
        .collect(Collectors.joining());
  }

  private List<String> folders() {
    return folder.isEmpty() ? List.of() : List.of(folder.split("/"));
  }

  private static Optional<Side> roleOfFolder(String name) {
    return Arrays.stream(Side.values())
        .filter(role -> role.word.matcher(name).matches())
        .findFirst();
  }

  private static String withoutWords(String text) {
    String rest = text;
    for (var role : Side.values()) {
      rest = role.word.matcher(rest).replaceAll("");
    }
    return rest.replaceAll("([-_. ])[-_. ]+", "$1").replaceAll("^[-_. ]|[-_. ]$", "");
  }
}

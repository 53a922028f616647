package dev.simpan.core.problem.load;

import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Statement;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the files that their author may expect to count, and that Simpan does not read. */
final class UnreadFiles {
  private static final int MAX_NAMED = 10;

  /** What the format and its tools keep for a problem's authors alone. */
  private static final Pattern FOR_AUTHORS =
      Pattern.compile(
          "(?i)(readme|licen[cs]e|copying|makefile)(\\.\\w+)?|generators?|solutions?|problem_slide"
              + "|answer_validators|\\w*visualizers?|__macosx|thumbs\\.db|desktop\\.ini");

  private static final Pattern TEST_FILE =
      Pattern.compile(
          "data/((sample|secret)/.*\\.(in|ans|interaction|yaml|desc|png|jpe?g|svg|pdf)|.*\\.files/.*"
              + "|(testdata|test_group)\\.yaml|(invalid_\\w+|valid_output)/.*)");
  private static final Pattern LIKE_A_STATEMENT =
      Pattern.compile(
          "(problem_)?statement/(problem|statement)[^/]*\\.(md|markdown|txt|html?|tex)");

  private UnreadFiles() {}

  static void report(PackageFiles files, FaultLog log) {
    var names = files.byName().keySet();
    warn(files.passedOver().stream(), "package.unread-at-top", log);
    warn(
        names.stream().filter(PackageFiles::isData).filter(name -> !isRead(name, names)),
        "package.unread-data",
        log);
    warn(names.stream().filter(UnreadFiles::isMisnamedStatement), "package.unread-statement", log);
    warn(
        names.stream()
            .filter(name -> name.matches(PackageLayout.SUBMISSIONS + "/[^/]*"))
            .filter(Predicate.not(PackageLayout.SUBMISSIONS_YAML::equals)),
        "package.unread-example",
        log);
    var starters = Languages.all().stream().map(PackageLayout::starter).toList();
    warn(
        PackageFiles.below(files.byName(), PackageLayout.STARTERS).keySet().stream()
            .filter(name -> !starters.contains(name)),
        "package.unread-starter",
        log);
  }

  private static boolean isRead(String name, Collection<String> names) {
    String stem = name.replaceFirst("\\.\\w+$", "");
    if (name.endsWith(".out") && name.matches("data/(sample|secret)/.*")) {
      return names.contains(stem + ".in") && !names.contains(stem + ".ans");
    }
    if (name.endsWith(".yaml") && !stem.matches(".*/(testdata|test_group)")) {
      return names.contains(stem + ".in");
    }
    return TEST_FILE.matcher(name).matches();
  }

  private static boolean isMisnamedStatement(String name) {
    return LIKE_A_STATEMENT.matcher(name.toLowerCase(Locale.ROOT)).matches()
        && !Statement.FILE_NAME.matcher(name.substring(name.indexOf('/') + 1)).matches();
  }

  private static void warn(Stream<String> files, String messageKey, FaultLog log) {
    List<String> names =
        files
            .filter(name -> !FOR_AUTHORS.matcher(name.replaceFirst(".*/", "")).matches())
            .sorted()
            .toList();
    if (!names.isEmpty()) {
      String first = names.stream().limit(MAX_NAMED).collect(Collectors.joining(", "));
      String rest = names.size() > MAX_NAMED ? " (+" + (names.size() - MAX_NAMED) + ")" : "";
      log.warn("", Message.of(messageKey, first + rest));
    }
  }
}

package dev.simpan.core.problem;

import static dev.simpan.core.problem.PackageLayout.DOMJUDGE_INI;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A package's {@code domjudge-problem.ini}. */
final class DomjudgeIni {
  private static final Pattern NO_SETTING = Pattern.compile("|[;#].*|\\[.*]");
  private static final Pattern SETTING = Pattern.compile("([\\w-]++)\\s*+[=:]\\s*+(.*)");
  private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1\\s*+([;#].*)?");

  /** The last two lines place a problem in a contest, and have no say in a verdict. */
  private static final Set<String> KEYS =
      Set.of(
          ("name timelimit special_run special_compare special_compare_args"
                  + " probid externalid cid short-name shortname color points"
                  + " allow_submit allow_judge")
              .split(" ", -1));

  private record Entry(String value, int line) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final FaultLog log;

  DomjudgeIni(Path folder, FaultLog log) {
    this.log = log;
    var lines = SmallFile.read(folder.resolve(DOMJUDGE_INI)).orElse("").lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      read(lines.get(i).strip(), i + 1);
    }
  }

  private void read(String text, int line) {
    var setting = SETTING.matcher(text);
    if (setting.matches()) {
      String key = setting.group(1).toLowerCase(Locale.ROOT);
      var quoted = QUOTED.matcher(setting.group(2));
      String value =
          quoted.matches() ? quoted.group(2) : setting.group(2).replaceFirst("(^|\\s);.*", "");
      if (entries.putIfAbsent(key, new Entry(value.strip(), line)) != null) {
        log.error(DOMJUDGE_INI, line, Message.of("package.key-twice", key));
      } else if (!KEYS.contains(key)) {
        log.warn(DOMJUDGE_INI, line, Message.of("package.yaml-unknown", key));
      }
    } else if (!NO_SETTING.matcher(text).matches()) {
      log.error(DOMJUDGE_INI, line, Message.of("package.ini-syntax"));
    }
  }

  Optional<String> get(String key) {
    return Optional.ofNullable(entries.get(key)).map(Entry::value).filter(text -> !text.isEmpty());
  }

  /** Logs an error if the key has a value, unless it is DOMjudge's default. */
  void refuse(String key, String harmless, String messageKey) {
    var entry = entries.get(key);
    if (entry != null && !entry.value().isEmpty() && !entry.value().equals(harmless)) {
      log.error(DOMJUDGE_INI, entry.line(), Message.of(messageKey, entry.value()));
    }
  }
}

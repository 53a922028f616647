package dev.simpan.core.problem.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One value in a package's YAML file. A value of the wrong shape is logged, and read as absent. */
public final class YamlValue {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Pattern WORD = Pattern.compile("\\S+");

  private final JsonNode node;
  private final String file;
  private final String key;
  private final FaultLog log;

  private YamlValue(JsonNode node, String file, String key, FaultLog log) {
    this.node = node;
    this.file = file;
    this.key = key;
    this.log = log;
  }

  /** A missing or empty file has no settings. The name is what faults call the file. */
  public static YamlValue read(Path path, String name, FaultLog log) {
    var settings = new YamlValue(parse(path, name, log), name, "", log);
    if (settings.isPresent() && !settings.isMap()) {
      log.error(name, Message.of("package.yaml-not-a-map"));
    }
    return settings;
  }

  /** For a file that an import has not tidied yet. Faults are left to its real reading. */
  public static YamlValue readAsTidied(Path path) {
    var unheard = new FaultLog();
    return new YamlValue(
        YamlTree.parse(withPlainSpaces(SmallFile.read(path).orElse("")), "", unheard),
        "",
        "",
        unheard);
  }

  /** YAML takes no other space for indentation, and settings are often pasted from a page. */
  public static String withPlainSpaces(String text) {
    return text.replaceAll("\\p{Zs}", " ").replaceAll("[\u200B\uFEFF]", "");
  }

  private static JsonNode parse(Path path, String name, FaultLog log) {
    if (path.toFile().length() > SmallFile.MAX_BYTES) {
      log.error(name, Message.of("package.file-too-large", SmallFile.MAX_BYTES >> 20));
      return MissingNode.getInstance();
    }
    return YamlTree.parse(SmallFile.read(path).orElse(""), name, log);
  }

  public YamlValue get(String child) {
    return new YamlValue(node.path(child), file, key.isEmpty() ? child : key + "." + child, log);
  }

  /** This value if it is present, else the other. */
  public YamlValue or(YamlValue other) {
    return isPresent() ? this : other;
  }

  public boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  public boolean isMap() {
    return node.isObject();
  }

  public Optional<String> text() {
    if (isPresent() && !node.isValueNode()) {
      reject("package.yaml-not-text");
    }
    return isPresent() && node.isValueNode() ? Optional.of(node.asText()) : Optional.empty();
  }

  /** A list of texts, or one text that is split at whitespace. */
  public List<String> words() {
    if (node.isArray()) {
      return items().stream().flatMap(item -> item.text().stream()).toList();
    }
    return WORD.matcher(text().orElse("")).results().map(MatchResult::group).toList();
  }

  public Optional<Double> number(double least, double most) {
    if (!isPresent()) {
      return Optional.empty();
    }
    var value = decimal(digits()).filter(found -> found >= least && found <= most);
    if (value.isEmpty()) {
      reject("package.yaml-not-a-number", plain(least), plain(most));
    }
    return value;
  }

  public Optional<Long> whole() {
    try {
      return isPresent() ? Optional.of(Long.decode(digits())) : Optional.empty();
    } catch (NumberFormatException e) {
      reject("package.yaml-not-whole");
      return Optional.empty();
    }
  }

  private String digits() {
    return node.asText().replace("_", "");
  }

  /** In any of YAML's spellings. */
  public boolean isTrue() {
    return text().filter(word -> word.matches("(?i)true|yes|on")).isPresent();
  }

  public List<YamlValue> items() {
    if (isPresent() && !node.isArray()) {
      reject("package.yaml-not-a-list");
      return List.of();
    }
    var items = new ArrayList<YamlValue>();
    node.forEach(item -> items.add(new YamlValue(item, file, key + "." + (items.size() + 1), log)));
    return items;
  }

  public Map<String, YamlValue> entries() {
    if (isPresent() && !isMap() && !key.isEmpty()) {
      reject("package.yaml-value-not-a-map");
    }
    var entries = new LinkedHashMap<String, YamlValue>();
    node.fieldNames().forEachRemaining(name -> entries.put(name, get(name)));
    return entries;
  }

  /** A misspelt key would otherwise change a verdict without a word. */
  public void warnOfKeysOtherThan(Set<String> known) {
    warnOfKeysOtherThan(known, "package.yaml-unknown");
  }

  public void warnOfKeysOtherThan(Set<String> known, String messageKey) {
    entries().entrySet().stream()
        .filter(entry -> !known.contains(entry.getKey()))
        .forEach(entry -> entry.getValue().warn(messageKey));
  }

  /** Logs a warning, whose message gets this value's key. */
  public void warn(String messageKey) {
    log.warn(file, Message.of(messageKey, key));
  }

  /** Logs an error, whose message gets this value's key before the given arguments. */
  public void reject(String messageKey, String... arguments) {
    var all = new ArrayList<>(List.of(key));
    all.addAll(List.of(arguments));
    log.error(file, new Message(messageKey, all));
  }

  /** The value as maps, lists and texts, to be written to another file. */
  public Object plain() {
    return MAPPER.convertValue(node, Object.class);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  public static Optional<Double> decimal(String text) {
    try {
      return Optional.of(new BigDecimal(text.strip()).doubleValue());
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }
}

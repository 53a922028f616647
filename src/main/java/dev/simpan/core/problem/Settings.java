package dev.simpan.core.problem;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.simpan.core.text.Decoding;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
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
public final class Settings {
  private static final YAMLMapper YAML =
      YAMLMapper.builder().enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS).build();
  private static final Pattern WORD = Pattern.compile("\\S+");

  private final JsonNode node;
  private final String file;
  private final String key;
  private final FaultLog log;

  private Settings(JsonNode node, String file, String key, FaultLog log) {
    this.node = node;
    this.file = file;
    this.key = key;
    this.log = log;
  }

  /** A missing or empty file has no settings. The name is what faults call the file. */
  public static Settings read(Path path, String name, FaultLog log) {
    var settings = new Settings(parse(path, name, log), name, "", log);
    if (settings.isPresent() && !settings.isMap()) {
      log.error(name, Message.of("package.yaml-not-a-map"));
    }
    return settings;
  }

  private static JsonNode parse(Path path, String name, FaultLog log) {
    try {
      if (!Files.isRegularFile(path)) {
        return MissingNode.getInstance();
      }
      if (Files.size(path) > SmallFile.MAX_BYTES) {
        log.error(name, Message.of("package.file-too-large", SmallFile.MAX_BYTES >> 20));
        return MissingNode.getInstance();
      }
      return YAML.readTree(Decoding.decode(Files.readAllBytes(path)));
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
      log.error(name, line, Message.of("package.yaml-syntax", causeOf(e)));
      return MissingNode.getInstance();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The parser indents its quotations of the file, and not its own words. */
  private static String causeOf(JacksonException e) {
    var lines = String.valueOf(e.getOriginalMessage()).lines();
    return String.join(", ", lines.filter(l -> !l.isBlank() && !l.startsWith(" ")).toList());
  }

  public Settings get(String child) {
    return new Settings(node.path(child), file, key.isEmpty() ? child : key + "." + child, log);
  }

  /** This value if it is present, else the other. */
  public Settings or(Settings other) {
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
    var value = decimal(node.asText()).filter(found -> found >= least && found <= most);
    if (value.isEmpty()) {
      reject("package.yaml-not-a-number", plain(least), plain(most));
    }
    return value;
  }

  public Optional<Long> whole() {
    if (node.isIntegralNumber() && node.canConvertToLong()) {
      return Optional.of(node.longValue());
    }
    if (isPresent()) {
      reject("package.yaml-not-whole");
    }
    return Optional.empty();
  }

  public List<Settings> items() {
    if (isPresent() && !node.isArray()) {
      reject("package.yaml-not-a-list");
      return List.of();
    }
    var items = new ArrayList<Settings>();
    node.forEach(item -> items.add(new Settings(item, file, key + "." + (items.size() + 1), log)));
    return items;
  }

  public Map<String, Settings> entries() {
    var entries = new LinkedHashMap<String, Settings>();
    node.fieldNames().forEachRemaining(name -> entries.put(name, get(name)));
    return entries;
  }

  /** A misspelt key would otherwise change a verdict without a word. */
  public void warnOfKeysOtherThan(Set<String> known) {
    entries().entrySet().stream()
        .filter(entry -> !known.contains(entry.getKey()))
        .forEach(entry -> log.warn(file, Message.of("package.yaml-unknown", entry.getValue().key)));
  }

  /** Logs an error, whose message gets this value's key before the given arguments. */
  public void reject(String messageKey, String... arguments) {
    var all = new ArrayList<>(List.of(key));
    all.addAll(List.of(arguments));
    log.error(file, new Message(messageKey, all));
  }

  /** The value as maps, lists and scalars, to be written to another file. */
  public Object plain() {
    return YAML.convertValue(node, Object.class);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  static Optional<Double> decimal(String text) {
    try {
      return Optional.of(new BigDecimal(text.strip()).doubleValue());
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }
}

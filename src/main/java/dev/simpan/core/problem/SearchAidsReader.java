package dev.simpan.core.problem;

import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the keys of {@code simpan.yaml} that make up the {@link SearchAids}. */
public final class SearchAidsReader {
  static final List<String> KEYS = List.of("generator", "input_format", "mistakes");

  private static final int DEFAULT_MAX_SIZE = 100;
  private static final int MAX_MISTAKES = 30;
  private static final int MAX_HINT_BYTES = 2000;
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]{0,63}");

  private final Path folder;
  private final YamlValue simpan;

  SearchAidsReader(Path folder, YamlValue simpan) {
    this.folder = folder;
    this.simpan = simpan;
  }

  /** The names of the files that this {@code simpan.yaml} needs, before the package is laid out. */
  public static Set<String> namesIn(Path simpanYaml) {
    var simpan = YamlValue.readAsTidied(simpanYaml);
    return Stream.concat(
            Stream.of(
                programOf(simpan.get("generator")),
                simpan.get("input_format"),
                simpan.get("checker").get("program"),
                simpan.get("interactor").get("program")),
            simpan.get("mistakes").items().stream().map(item -> item.get("program")))
        .flatMap(value -> nameIn(value).stream())
        .collect(Collectors.toSet());
  }

  SearchAids read() {
    YamlValue format = simpan.get("input_format");
    return new SearchAids(generator(), existing(folder, format, Files::isRegularFile), mistakes());
  }

  private Optional<SearchAids.Generator> generator() {
    YamlValue generator = simpan.get("generator");
    if (!generator.isMap()) {
      return existing(folder, generator, Files::exists)
          .map(program -> new SearchAids.Generator(program, DEFAULT_MAX_SIZE));
    }
    generator.warnOfKeysOtherThan(Set.of("program", "max_size"));
    int maxSize =
        generator.get("max_size").number(1, 1e9).map(Double::intValue).orElse(DEFAULT_MAX_SIZE);
    if (!generator.get("program").isPresent()) {
      generator.reject("package.generator-incomplete");
    }
    return existing(folder, generator.get("program"), Files::exists)
        .map(program -> new SearchAids.Generator(program, maxSize));
  }

  private List<SearchAids.KnownMistake> mistakes() {
    List<YamlValue> items = simpan.get("mistakes").items();
    if (items.size() > MAX_MISTAKES) {
      simpan.get("mistakes").reject("package.too-many-mistakes", Integer.toString(MAX_MISTAKES));
      return List.of();
    }
    var byId = new LinkedHashMap<String, SearchAids.KnownMistake>();
    for (YamlValue item : items) {
      item.warnOfKeysOtherThan(Set.of("id", "program", "hint"));
      String id = item.get("id").text().orElse("").strip();
      Optional<Message> hint = hint(item.get("hint"));
      if (id.isEmpty() || hint.isEmpty() || !item.get("program").isPresent()) {
        item.reject("package.mistake-incomplete");
      } else if (!ID.matcher(id).matches() || id.startsWith("format-") || byId.containsKey(id)) {
        item.get("id").reject("package.mistake-id");
      } else {
        existing(folder, item.get("program"), Files::exists)
            .ifPresent(path -> byId.put(id, new SearchAids.KnownMistake(id, path, hint.get())));
      }
    }
    return List.copyOf(byId.values());
  }

  /** One text, or one for each language. A missing language gets the other's. */
  private static Optional<Message> hint(YamlValue hint) {
    if (!hint.isMap()) {
      return sentence(hint).map(text -> Message.bilingual(text, text));
    }
    // In braces, a comma ends the hint and makes a key of the rest.
    hint.warnOfKeysOtherThan(Set.of("en", "ko"), "package.hint-cut");
    Optional<String> english = sentence(hint.get("en"));
    Optional<String> korean = sentence(hint.get("ko"));
    return english.or(() -> korean).map(either -> Message.bilingual(either, korean.orElse(either)));
  }

  private static Optional<String> sentence(YamlValue value) {
    return value
        .text()
        .map(text -> SafeText.of(text.strip(), MAX_HINT_BYTES))
        .filter(text -> !text.isEmpty());
  }

  /** The file or folder of the package that the value names. A wrong name is an error. */
  public static Optional<Path> existing(Path folder, YamlValue value, Predicate<Path> present) {
    Optional<String> name = nameIn(value);
    Optional<Path> path =
        name.flatMap(given -> PackageLayout.inside(folder, given))
            .filter(found -> !found.equals(folder) && present.test(found));
    if (name.isPresent() && path.isEmpty()) {
      value.reject("package.named-file-missing", SafeText.of(name.get(), MAX_HINT_BYTES / 10));
    }
    return path;
  }

  private static YamlValue programOf(YamlValue generator) {
    return generator.isMap() ? generator.get("program") : generator;
  }

  private static Optional<String> nameIn(YamlValue value) {
    return value.text().map(name -> name.strip().replace('\\', '/').replaceAll("^(\\./)+|/+$", ""));
  }
}

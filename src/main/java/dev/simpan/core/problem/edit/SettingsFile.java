package dev.simpan.core.problem.edit;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.yaml.YamlValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A package's YAML file, some of whose keys are being changed. */
final class SettingsFile {
  private final Path file;
  private final Map<String, Object> values = new LinkedHashMap<>();
  private boolean changed;

  SettingsFile(Path file) {
    this.file = file;
    YamlValue.read(file, "", new FaultLog())
        .entries()
        .forEach(
            (key, value) -> {
              if (value.isPresent()) {
                values.put(key, value.plain());
              }
            });
  }

  /** Null removes the key. */
  void set(String key, @Nullable Object value) {
    changed |= !Objects.equals(value, value == null ? values.remove(key) : values.put(key, value));
  }

  int sizeOf(String listKey) {
    return values.get(listKey) instanceof List<?> items ? items.size() : 0;
  }

  /** A file in which nothing has changed keeps its comments. */
  void save() throws IOException {
    if (changed) {
      new YAMLMapper().writeValue(file.toFile(), values);
    }
  }
}

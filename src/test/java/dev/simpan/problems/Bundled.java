package dev.simpan.problems;

import battlefield.BattlefieldEngine;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.engine.Engine;
import dev.simpan.engine.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rpgextreme.RpgExtremeEngine;

/** A bundled problem, with its engine in the test's own JVM. */
public record Bundled<G>(String slug, Engine<G> engine, String acceptedClass) {
  public static final Bundled<?> BATTLEFIELD =
      new Bundled<>("battlefield", new BattlefieldEngine(), "Battlefield");
  public static final Bundled<?> RPG_EXTREME =
      new Bundled<>("rpg-extreme", new RpgExtremeEngine(), "RpgExtreme");

  public static List<Bundled<?>> all() {
    return List.of(BATTLEFIELD, RPG_EXTREME);
  }

  public static Path resource(String name) {
    return Path.of(System.getProperty("simpan.root"), "src/test/resources", name);
  }

  public Path folder() {
    return Path.of(System.getProperty("simpan.root"), "problems", slug);
  }

  public String acceptedSource() throws IOException {
    return Files.readString(folder().resolve("submissions/accepted/" + acceptedClass + ".java"));
  }

  public String solve(String input) throws InvalidInputException {
    return engine.solve(engine.parse(input));
  }

  String generate(long seed, int size) {
    return engine.generate(seed, size).orElseThrow();
  }

  /** The inputs of all tests: samples, hidden files, then the generated ones. */
  List<String> inputs() throws IOException {
    var inputs = new ArrayList<String>();
    try (var files = Files.walk(folder().resolve("data"))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        inputs.add(Files.readString(file));
      }
    }
    JsonNode settings = new YAMLMapper().readTree(folder().resolve("simpan.yaml").toFile());
    for (JsonNode test : settings.get("generated")) {
      inputs.add(generate(test.get("seed").asLong(), test.get("size").asInt()));
    }
    return inputs;
  }

  @Override
  public String toString() {
    return slug;
  }
}

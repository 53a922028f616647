package dev.simpan.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where {@code login} keeps its token. Only its owner can read it. */
record LoginFile(Path path) {
  record Saved(String server, String token) {}

  static LoginFile from(Map<String, String> environment) {
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    Path folder =
        Stream.of("XDG_CONFIG_HOME", "APPDATA")
            .map(name -> environment.getOrDefault(name, ""))
            .filter(value -> !value.isEmpty())
            .findFirst()
            .map(Path::of)
            .orElse(Path.of(home, ".config"));
    return new LoginFile(folder.resolve("simpan").resolve("login").toAbsolutePath());
  }

  /** A damaged file counts as none, so that the next login replaces it. */
  Optional<Saved> read() throws IOException {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    List<String> lines = new String(Files.readAllBytes(path), UTF_8).lines().toList();
    return lines.size() == 2 && lines.get(0).startsWith("http")
        ? Optional.of(new Saved(lines.get(0), lines.get(1)))
        : Optional.empty();
  }

  void write(Saved saved) throws IOException {
    // A temporary file is private from its first moment.
    Path folder = Files.createDirectories(requireNonNull(path.getParent()));
    Path draft = Files.createTempFile(folder, "login", null);
    Files.write(draft, List.of(saved.server(), saved.token()));
    Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
  }

  void delete() throws IOException {
    Files.deleteIfExists(path);
  }
}

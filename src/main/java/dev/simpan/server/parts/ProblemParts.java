package dev.simpan.server.parts;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.database.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A problem as the hash of each of its parts. An empty text is the same as no part. */
public final class ProblemParts {
  public static final int MAX_TEXT_BYTES = 1 << 20;
  private static final Pattern NAMED_AS_A_SAMPLE = Pattern.compile("sample(-\\d+|/.*)");

  private final Blobs blobs;
  private final Map<Part, String> hashes = new LinkedHashMap<>();

  /** By hash, for the parts that are no blobs. */
  private final Map<String, String> texts = new HashMap<>();

  ProblemParts(Blobs blobs) {
    this.blobs = blobs;
  }

  public static String hashOf(String text) {
    return DigestUtils.sha256Hex(text);
  }

  public static boolean isNamedAsASample(String test) {
    return NAMED_AS_A_SAMPLE.matcher(test).matches();
  }

  public ProblemParts with(List<PartEdit> edits) {
    var edited = new ProblemParts(blobs);
    edited.hashes.putAll(hashes);
    edited.texts.putAll(texts);
    edits.forEach(edit -> edited.put(edit.part(), edit.hash()));
    return edited;
  }

  /** For a text that is not stored as a blob. */
  public ProblemParts with(Part part, String text) {
    ProblemParts edited = with(List.of());
    edited.putText(part, text);
    return edited;
  }

  public Set<Part> all() {
    return Collections.unmodifiableSet(hashes.keySet());
  }

  public @Nullable String hash(Part part) {
    return hashes.get(part);
  }

  public boolean has(Part part) {
    return hashes.containsKey(part);
  }

  /** Of a file or a test, only the first mebibyte. */
  public String text(Part part) {
    return excerpt(part, MAX_TEXT_BYTES).text();
  }

  public Blobs.Excerpt excerpt(Part part, int maxBytes) {
    String hash = hashes.get(part);
    String known = hash == null ? "" : texts.get(hash);
    return known != null
        ? new Blobs.Excerpt(known, false)
        : blobs.excerpt(requireNonNull(hash), maxBytes);
  }

  /** The paths of the files within this path, in order. */
  public List<String> files(String path) {
    return named(Part.Kind.FILE)
        .filter(part -> part.isWithin(path))
        .map(Part::name)
        .sorted()
        .toList();
  }

  /** The files and folders that lie directly in the folder, in order. */
  public List<String> children(String folder) {
    return files(folder).stream()
        .filter(path -> !path.equals(folder))
        .map(path -> folder + "/" + path.substring(folder.length() + 1).split("/", 2)[0])
        .distinct()
        .toList();
  }

  /** The names of the tests in the order of judging. One with only an answer has an empty input. */
  public List<String> tests() {
    return Stream.concat(named(Part.Kind.INPUT), named(Part.Kind.ANSWER))
        .map(Part::name)
        .distinct()
        .sorted(Comparator.comparing(test -> !isSample(test)))
        .toList();
  }

  public List<String> samples() {
    return tests().stream().takeWhile(this::isSample).toList();
  }

  public List<String> hiddenTests() {
    return tests().stream().filter(test -> !isSample(test)).toList();
  }

  public boolean isSample(String test) {
    // The part is there only to contradict the name.
    return isNamedAsASample(test) != has(Part.Kind.SAMPLE.of(test));
  }

  /** What turns these parts into the others. */
  public List<PartEdit> editsTo(ProblemParts others) {
    return Stream.concat(hashes.keySet().stream(), others.hashes.keySet().stream())
        .distinct()
        .filter(part -> !Objects.equals(hash(part), others.hash(part)))
        .map(part -> new PartEdit(part, others.hash(part), hash(part)))
        .toList();
  }

  /** Makes a blob of a part that is none yet, so that a row can refer to it. */
  public void store(Part part) {
    String text = texts.get(hashes.get(part));
    if (text != null) {
      blobs.store(text);
    }
  }

  Stream<Part> named(Part.Kind kind) {
    return hashes.keySet().stream().filter(part -> part.kind() == kind);
  }

  void writeTo(Part part, Path newFile) throws IOException {
    String hash = requireNonNull(hashes.get(part));
    Files.createDirectories(newFile.getParent());
    if (texts.containsKey(hash)) {
      Files.writeString(newFile, texts.get(hash));
    } else {
      try (var bytes = Files.newInputStream(blobs.file(hash))) {
        Files.copy(bytes, newFile);
      }
    }
  }

  void put(Part part, @Nullable String hash) {
    hashes.compute(part, (unused, old) -> hash);
  }

  void putText(Part part, String text) {
    put(part, text.isEmpty() ? null : hashOf(text));
    texts.put(hashOf(text), text);
  }
}

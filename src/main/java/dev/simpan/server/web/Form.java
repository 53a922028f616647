package dev.simpan.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.database.Home;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A multipart form. Its first few KiB are in memory, and the rest waits on disk until it is closed.
 */
public final class Form implements AutoCloseable {
  private static final int MAX_TEXT_BYTES = 4 * 1024 * 1024;

  /** Most submissions fit, and so make no folder, which would be a quarter of their cost. */
  private static final int MAX_IN_MEMORY = 32 * 1024;

  private final Home home;
  private final List<FilePart> parts = new ArrayList<>();
  private Home.@Nullable Scratch scratch;
  private int inMemory;

  /** One field. Its file name is the sender's text, and is empty for a field that is no file. */
  public record FilePart(
      String field, String fileName, long size, IOSupplier<byte[]> whole, IOSupplier<Path> stored) {
    public FilePart(String field, String fileName, Path content, long size) {
      this(field, fileName, size, () -> Files.readAllBytes(content), () -> content);
    }

    public byte[] bytes() throws IOException {
      return whole.get();
    }

    /** As a file, which lasts as long as its form. */
    public Path content() {
      return Uncheck.get(stored);
    }
  }

  Form(Home home) {
    this.home = home;
  }

  void add(String field, String fileName, InputStream content) throws IOException {
    byte[] start = content.readNBytes(MAX_IN_MEMORY - inMemory + 1);
    if (inMemory + start.length <= MAX_IN_MEMORY) {
      inMemory += start.length;
      int number = parts.size();
      parts.add(
          new FilePart(field, fileName, start.length, start::clone, () -> stored(number, start)));
    } else {
      Path file = fileOf(parts.size());
      parts.add(
          new FilePart(
              field,
              fileName,
              file,
              Files.copy(new SequenceInputStream(new ByteArrayInputStream(start), content), file)));
    }
  }

  private Path stored(int part, byte[] content) throws IOException {
    Path file = fileOf(part);
    return Files.exists(file) ? file : Files.write(file, content);
  }

  private Path fileOf(int part) throws IOException {
    if (scratch == null) {
      scratch = home.newScratch();
    }
    return scratch.path().resolve(Integer.toString(part));
  }

  /** The field's parts, without the empty one that a browser sends when nothing was chosen. */
  public List<FilePart> parts(String field) {
    return parts.stream()
        .filter(part -> part.field().equals(field))
        .filter(part -> part.size() > 0 || !part.fileName().isEmpty())
        .toList();
  }

  public Optional<FilePart> part(String field) {
    return parts(field).stream().findFirst();
  }

  /** What was typed, or the empty string. */
  public String text(String field) throws IOException {
    return texts(field).stream().findFirst().orElse("");
  }

  public List<String> texts(String field) throws IOException {
    var texts = new ArrayList<String>();
    long bytes = 0;
    for (FilePart part : parts(field)) {
      bytes += part.size();
      if (bytes > MAX_TEXT_BYTES) {
        throw Refusal.tooLarge("web.too-large", MAX_TEXT_BYTES >> 20);
      }
      texts.add(read(part));
    }
    return texts;
  }

  public Map<String, List<String>> typedValues() throws IOException {
    var typed = new LinkedHashMap<String, List<String>>();
    long room = MAX_TEXT_BYTES;
    for (FilePart part : parts) {
      if (part.fileName().isEmpty() && part.size() <= room) {
        room -= part.size();
        typed.computeIfAbsent(part.field(), field -> new ArrayList<>()).add(read(part));
      }
    }
    return typed;
  }

  /** A whole number that was typed. The refusal gets the least and the most. */
  public static int number(String text, int min, int max, String refusal) {
    int value = text.strip().matches("[0-9]{1,9}") ? Integer.parseInt(text.strip()) : -1;
    if (value < min || value > max) {
      throw Refusal.invalid(refusal, min, max);
    }
    return value;
  }

  public List<FilePart> files() {
    return parts.stream().filter(part -> !part.fileName().isEmpty()).toList();
  }

  private static String read(FilePart part) throws IOException {
    return new String(part.bytes(), UTF_8);
  }

  @Override
  public void close() throws IOException {
    if (scratch != null) {
      scratch.close();
    }
  }
}

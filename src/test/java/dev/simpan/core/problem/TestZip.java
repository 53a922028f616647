package dev.simpan.core.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Files by name, to be written as a zip or as a folder. */
public final class TestZip {
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, String> links = new LinkedHashMap<>();
  private String nameEncoding = "UTF-8";

  public static TestZip of(Map<String, String> texts) {
    var zip = new TestZip();
    texts.forEach(zip::with);
    return zip;
  }

  public TestZip with(String name, String text) {
    return with(name, text.getBytes(UTF_8));
  }

  public TestZip with(String name, byte[] bytes) {
    files.put(name, bytes);
    return this;
  }

  public TestZip withLink(String name, String target) {
    links.put(name, target);
    return this;
  }

  /** Drops every file whose name begins so. */
  public TestZip without(String prefix) {
    files.keySet().removeIf(name -> name.startsWith(prefix));
    return this;
  }

  public TestZip withNamesIn(String encoding) {
    nameEncoding = encoding;
    return this;
  }

  public byte[] bytes() {
    try {
      Path file = zipIn(Path.of(System.getProperty("java.io.tmpdir")));
      byte[] bytes = Files.readAllBytes(file);
      Files.delete(file);
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path zipIn(Path parent) throws IOException {
    return zipIn(parent, "");
  }

  public Path zipIn(Path parent, String wrapper) throws IOException {
    Path file = Files.createTempFile(parent, "test", ".zip");
    try (var zip = new ZipArchiveOutputStream(file)) {
      zip.setEncoding(nameEncoding);
      for (var each : files.entrySet()) {
        add(zip, wrapper + each.getKey(), UnixStat.FILE_FLAG, each.getValue());
      }
      for (var link : links.entrySet()) {
        add(zip, wrapper + link.getKey(), UnixStat.LINK_FLAG, link.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  private static void add(ZipArchiveOutputStream zip, String name, int kind, byte[] bytes)
      throws IOException {
    // The library's own entry would turn backslashes into slashes, as Windows tools do not.
    var entry =
        new ZipArchiveEntry("entry") {
          @Override
          public String getName() {
            return name;
          }
        };
    entry.setUnixMode(kind | UnixStat.DEFAULT_FILE_PERM);
    zip.putArchiveEntry(entry);
    zip.write(bytes);
    zip.closeArchiveEntry();
  }

  public Path folderIn(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "package");
    for (var each : files.entrySet()) {
      Files.write(place(folder, each.getKey()), each.getValue());
    }
    for (var link : links.entrySet()) {
      Files.createSymbolicLink(place(folder, link.getKey()), Path.of(link.getValue()));
    }
    return folder;
  }

  private static Path place(Path folder, String name) throws IOException {
    Path path = folder.resolve(name);
    Files.createDirectories(path.getParent());
    return path;
  }
}

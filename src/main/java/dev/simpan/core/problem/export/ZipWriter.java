package dev.simpan.core.problem.export;

import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.compare.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * Streams files into a zip, below a folder with its last slash or below nothing. Of two files with
 * the same name, the first is kept.
 */
final class ZipWriter {
  private static final Set<String> SCRIPTS = Set.of("build", "run");
  private static final YAMLMapper YAML =
      YAMLMapper.builder().disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER).build();

  private final ZipArchiveOutputStream zip;
  private final String root;
  private final Set<String> written = new HashSet<>();

  ZipWriter(OutputStream out, String root) {
    this.zip = new ZipArchiveOutputStream(out);
    this.root = root;
  }

  void add(String name, ByteSource content) throws IOException {
    if (!written.add(name)) {
      return;
    }
    var entry = new ZipArchiveEntry(root + name);
    boolean script = SCRIPTS.contains(EntryNames.fileOf(name));
    entry.setUnixMode(
        UnixStat.FILE_FLAG | (script ? UnixStat.DEFAULT_DIR_PERM : UnixStat.DEFAULT_FILE_PERM));
    zip.putArchiveEntry(entry);
    try (var in = content.open()) {
      in.transferTo(zip);
    }
    zip.closeArchiveEntry();
  }

  void addYaml(String name, Object value) throws IOException {
    add(name, ByteSource.of(YAML.writeValueAsString(value)));
  }

  /** Adds a file under the name, or a folder's files below it. */
  void addTree(String name, Path fileOrFolder) throws IOException {
    for (Path file : PackageLayout.files(fileOrFolder)) {
      String below = file.equals(fileOrFolder) ? "" : "/" + fileOrFolder.relativize(file);
      add(name + below, ByteSource.of(file));
    }
  }

  /** Ends the zip, and leaves the stream open. */
  void finish() throws IOException {
    zip.finish();
    zip.flush();
  }
}

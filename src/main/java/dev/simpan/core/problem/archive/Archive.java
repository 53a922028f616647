package dev.simpan.core.problem.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.simpan.core.problem.fault.ProblemException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/**
 * A stranger's zip file. Opening it counts every entry against the limits, by the sizes that it
 * declares; unpacking holds each entry to its declared size. The caller chooses every path.
 */
public final class Archive implements Closeable {
  private static final int COPY_BYTES = 64 * 1024;
  private static final Set<String> SIGNATURES = Set.of("PK\3\4", "PK\5\6", "PK\7\10");
  private static final Set<Integer> METHODS =
      Set.of(
          ZipMethod.STORED.getCode(),
          ZipMethod.DEFLATED.getCode(),
          ZipMethod.ENHANCED_DEFLATED.getCode(),
          ZipMethod.BZIP2.getCode());

  /** A file or a symbolic link, under a name from {@link EntryNames#clean}. */
  public record Entry(String name, ZipArchiveEntry raw) {
    public boolean isLink() {
      return raw.isUnixSymlink();
    }
  }

  private final ZipFile zip;
  private final List<Entry> entries = new ArrayList<>();
  private final byte[] buffer = new byte[COPY_BYTES];

  private Archive(ZipFile zip) {
    this.zip = zip;
  }

  /** Whether the file begins as a zip does, whatever its name. */
  public static boolean isZip(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return SIGNATURES.contains(new String(in.readNBytes(4), ISO_8859_1));
    }
  }

  public static Archive open(Path file, UploadBudget budget) throws ProblemException, IOException {
    if (Files.size(file) == 0) {
      throw new ProblemException("archive.empty");
    }
    if (!isZip(file)) {
      throw new ProblemException("archive.not-a-zip");
    }
    DirectoryScan.refuseIfHuge(file, budget);
    var archive = new Archive(parse(file));
    try {
      archive.list(budget);
      return archive;
    } catch (ProblemException e) {
      archive.close();
      throw e;
    }
  }

  private static ZipFile parse(Path file) throws ProblemException {
    try {
      return ZipFile.builder().setPath(file).setIgnoreLocalFileHeader(true).get();
    } catch (IOException | RuntimeException e) {
      throw new ProblemException("archive.damaged");
    }
  }

  private void list(UploadBudget budget) throws ProblemException {
    var all = Collections.list(zip.getEntries());
    var names = new EntryNames(all);
    for (var raw : all) {
      String name = names.of(raw);
      if (name.isEmpty() || name.endsWith("/")) {
        continue;
      }
      if (raw.getGeneralPurposeBit().usesEncryption()) {
        throw new ProblemException("archive.encrypted");
      }
      if (!METHODS.contains(raw.getMethod())) {
        throw new ProblemException("archive.unknown-method");
      }
      budget.countFile(raw.getSize());
      entries.add(new Entry(name, raw));
    }
    if (entries.isEmpty()) {
      throw new ProblemException("archive.empty");
    }
  }

  /** Everything but folders, in the archive's order. */
  public List<Entry> entries() {
    return Collections.unmodifiableList(entries);
  }

  /** An {@link IOException} is the fault of the disk; a damaged entry is a ProblemException. */
  public Path unpack(Entry entry, Path target) throws ProblemException, IOException {
    try (var in = contentOf(entry);
        OutputStream out = Files.newOutputStream(target)) {
      var checksum = new CRC32();
      long left = entry.raw().getSize();
      for (int length = fill(in); length > 0; length = fill(in)) {
        left -= length;
        if (left < 0) {
          throw damagedEntry();
        }
        checksum.update(buffer, 0, length);
        out.write(buffer, 0, length);
      }
      if (left != 0 || checksum.getValue() != entry.raw().getCrc()) {
        throw damagedEntry();
      }
    }
    return target;
  }

  /** An entry's first bytes. None if it is damaged, which unpacking it will report. */
  public byte[] head(Entry entry, int length) {
    try (var in = contentOf(entry)) {
      return in.readNBytes(length);
    } catch (ProblemException | IOException | RuntimeException e) {
      return new byte[0];
    }
  }

  /** Copies an entry under another name, still compressed. */
  public void copy(Entry entry, String name, ZipArchiveOutputStream target)
      throws ProblemException, IOException {
    var copy = new ZipArchiveEntry(name);
    copy.setMethod(entry.raw().getMethod());
    copy.setCrc(entry.raw().getCrc());
    copy.setSize(entry.raw().getSize());
    copy.setCompressedSize(entry.raw().getCompressedSize());
    if (entry.isLink()) {
      copy.setUnixMode(entry.raw().getUnixMode());
    }
    InputStream compressed = zip.getRawInputStream(entry.raw());
    if (compressed == null) {
      throw damagedEntry();
    }
    try (compressed) {
      target.addRawArchiveEntry(copy, compressed);
    }
  }

  private InputStream contentOf(Entry entry) throws ProblemException {
    try {
      return zip.getInputStream(entry.raw());
    } catch (IOException | RuntimeException e) {
      throw damagedEntry();
    }
  }

  private int fill(InputStream in) throws ProblemException {
    try {
      return in.readNBytes(buffer, 0, buffer.length);
    } catch (IOException | RuntimeException e) {
      throw damagedEntry();
    }
  }

  private static ProblemException damagedEntry() {
    return new ProblemException("archive.damaged-entry");
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}

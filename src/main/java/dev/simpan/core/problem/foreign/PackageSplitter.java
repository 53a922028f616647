package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.Archive;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Cuts an upload that holds several problems into one file for each. It needs no box. */
public final class PackageSplitter {
  public static final int MAX_PROBLEMS = 1000;

  /** A zip in a zip is opened, and one in that is left to its own check. */
  private static final int MAX_NESTING = 1;

  /**
   * One problem.
   *
   * @param name its folder's or file's, or its place in its file
   * @param source what the loader reads
   */
  public record Piece(String name, Path source) {}

  private final Path folder;
  private final UploadBudget budget;
  private final List<Piece> pieces = new ArrayList<>();

  private PackageSplitter(Path folder, UploadLimits limits) {
    this.folder = folder;
    this.budget = new UploadBudget(limits);
  }

  /**
   * A source that cannot be opened comes back whole, for its check to say why.
   *
   * @param workDir gets the new files
   * @throws ProblemException if it is past a limit
   */
  public static List<Piece> split(Path source, Path workDir, UploadLimits limits)
      throws ProblemException, IOException {
    var splitter = new PackageSplitter(Files.createTempDirectory(workDir, "pieces"), limits);
    splitter.add("", source, 0);
    return splitter.pieces;
  }

  private void add(String name, Path source, int nesting) throws ProblemException, IOException {
    if (Files.isDirectory(source)) {
      addFolder(source);
    } else if (Archive.isZip(source) && nesting <= MAX_NESTING) {
      addZip(name, source, nesting);
    } else if (PackageRoots.isFps(headOf(source))) {
      List<Path> items = FpsItems.split(source, folder, MAX_PROBLEMS + 1);
      for (int number = 1; number <= Math.max(1, items.size()); number++) {
        keep(
            items.size() > 1 ? join(name, Integer.toString(number)) : name,
            items.size() > 1 ? items.get(number - 1) : source);
      }
    } else {
      keep(name, source);
    }
  }

  private void addFolder(Path source) throws ProblemException, IOException {
    List<PackageRoot> roots = rootsIn(source, budget);
    for (PackageRoot root : roots) {
      String name = roots.size() == 1 ? "" : root.title();
      if (root.kind().isFile()) {
        add(name, source.resolve(root.path()), 1);
      } else {
        keep(name, source.resolve(root.path()));
      }
    }
  }

  /** An ICPC package's folder is not looked through, since much in it may be of no use. */
  public static List<PackageRoot> rootsIn(Path source, UploadBudget budget) throws IOException {
    if (PackageRoots.isIcpc(
        PackageLayout.children(source).stream()
            .map(child -> PackageLayout.name(child) + (Files.isDirectory(child) ? "/" : ""))
            .toList())) {
      return List.of(new PackageRoot(PackageKind.ICPC, ""));
    }
    try (Stream<Path> paths = Files.walk(source.toRealPath())) {
      Path top = source.toRealPath();
      List<String> names =
          paths
              .filter(Files::isRegularFile)
              .limit(10L * budget.maxFiles())
              .map(path -> top.relativize(path).toString())
              .toList();
      return PackageRoots.among(names, name -> headOf(top.resolve(name)));
    }
  }

  public static List<PackageRoot> rootsIn(Archive archive) throws IOException {
    var byName = new HashMap<String, Archive.Entry>();
    archive.entries().forEach(entry -> byName.put(entry.name(), entry));
    return PackageRoots.among(
        byName.keySet(),
        name -> archive.head(requireNonNull(byName.get(name)), PackageRoots.HEAD_BYTES));
  }

  public static byte[] headOf(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return in.readNBytes(PackageRoots.HEAD_BYTES);
    }
  }

  private void addZip(String name, Path zip, int nesting) throws ProblemException, IOException {
    int before = pieces.size();
    try (var archive = Archive.open(zip, budget)) {
      List<PackageRoot> roots = rootsIn(archive);
      if (roots.size() == 1 && !roots.get(0).kind().isFile()) {
        keep(name, zip);
        return;
      }
      var entries = new TreeMap<String, Archive.Entry>();
      archive.entries().forEach(entry -> entries.put(entry.name(), entry));
      for (PackageRoot root : roots) {
        String own = roots.size() == 1 ? name : join(name, root.title());
        addRoot(
            own,
            root,
            archive,
            entries.subMap(root.path(), root.path() + Character.MAX_VALUE),
            nesting);
      }
    } catch (ProblemException e) {
      if (pieces.size() > before || (budget.isSpent() && nesting > 0)) {
        throw e;
      }
      keep(name, zip);
    }
  }

  private void addRoot(
      String name,
      PackageRoot root,
      Archive archive,
      SortedMap<String, Archive.Entry> entries,
      int nesting)
      throws ProblemException, IOException {
    Path file = Files.createTempFile(folder, "", "");
    if (root.kind().isFile()) {
      try {
        archive.unpack(requireNonNull(entries.get(root.path())), file);
      } catch (ProblemException damaged) {
        // Its own check finds that what was written is no package.
        Files.writeString(file, "PK\3\4");
      }
      add(name, file, nesting + 1);
      return;
    }
    try (var zip = new ZipArchiveOutputStream(file)) {
      for (Archive.Entry entry : entries.values()) {
        archive.copy(entry, entry.name(), zip);
      }
    }
    keep(name, file);
  }

  private void keep(String name, Path source) throws ProblemException {
    pieces.add(new Piece(name, source));
    if (pieces.size() > MAX_PROBLEMS) {
      throw new ProblemException("import.too-many", MAX_PROBLEMS);
    }
  }

  private static String join(String outer, String inner) {
    return outer.isEmpty() ? inner : outer + "-" + inner;
  }
}

package dev.simpan.core.problem.load;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.Archive;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.foreign.PackageConverter;
import dev.simpan.core.problem.foreign.PackageKind;
import dev.simpan.core.problem.foreign.PackageRoot;
import dev.simpan.core.problem.foreign.PackageRoots;
import dev.simpan.core.problem.foreign.PackageSplitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Lists a folder's or a file's one package as an ICPC package, whatever its kind. */
record PackageOpener(
    PackageConverter converter,
    Path work,
    UploadBudget budget,
    FaultLog log,
    ProgressListener progress) {
  PackageFiles open(Path source) throws ProblemException, IOException, InterruptedException {
    if (Files.isRegularFile(source)) {
      budget.countSent(Files.size(source));
    } else if (!Files.isDirectory(source)) {
      throw new ProblemException("package.not-found", source);
    }
    return open(
        source,
        PackageRoot.stemOf(PackageLayout.name(source.toAbsolutePath().normalize())),
        /* nested= */ false);
  }

  private PackageFiles open(Path source, String name, boolean nested)
      throws ProblemException, IOException, InterruptedException {
    if (Files.isDirectory(source)) {
      PackageRoot root = only(PackageSplitter.rootsIn(source, budget));
      Path place = source.resolve(root.path());
      if (root.kind().isFile()) {
        return open(place, root.title(), nested);
      }
      PackageFiles files = FolderSource.list(place, root.kind() == PackageKind.ICPC, budget, log);
      return root.kind() == PackageKind.ICPC ? files : converted(root, name, files.byName());
    }
    if (!Archive.isZip(source) && PackageRoots.isFps(PackageSplitter.headOf(source))) {
      return converted(
          new PackageRoot(PackageKind.FPS, ""), name, new TreeMap<>(Map.of(name, source)));
    }
    try (var archive = Archive.open(source, budget)) {
      PackageRoot root = only(PackageSplitter.rootsIn(archive));
      var files =
          new ZipSource(Files.createTempDirectory(work, "unpacked"), budget, log)
              .unpack(archive, root, progress);
      if (root.kind() != PackageKind.ZIP) {
        return root.kind() == PackageKind.ICPC
            ? PackageFiles.wantedAmong(files)
            : converted(root, name, files);
      }
      if (nested || files.isEmpty()) {
        throw new ProblemException("import.nested-too-deep", root.path());
      }
      return open(files.firstEntry().getValue(), root.title(), /* nested= */ true);
    }
  }

  private PackageFiles converted(PackageRoot root, String name, NavigableMap<String, Path> files)
      throws ProblemException, IOException, InterruptedException {
    files
        .keySet()
        .removeIf(
            file ->
                !EntryNames.clutterIn(file).isEmpty()
                    && !file.startsWith("statements/.pdf/")
                    && !root.kind().isFile());
    if (files.isEmpty() || !log.sound()) {
      throw new ProblemException("import.unreadable");
    }
    var foreign =
        new PackageConverter.Foreign(
            root.kind(), root.title().isEmpty() ? name : root.title(), files);
    return new PackageFiles(
        converter.convert(
            foreign, Files.createTempDirectory(work, "converted"), budget, log, progress),
        Set.of(),
        /* converted= */ true);
  }

  private static PackageRoot only(List<PackageRoot> roots) throws ProblemException {
    if (roots.size() > 1) {
      throw new ProblemException(
          "package.several", roots.get(0).path(), roots.get(roots.size() - 1).path());
    }
    return roots.get(0);
  }
}

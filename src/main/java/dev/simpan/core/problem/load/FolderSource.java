package dev.simpan.core.problem.load;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Lists a package that is a folder. Links may lead anywhere inside it, and nowhere else. */
final class FolderSource {
  private final Path root;
  private final UploadBudget budget;
  private final FaultLog log;
  private final WantedFiles wanted;
  private final boolean icpc;
  private final NavigableMap<String, Path> files = new TreeMap<>();
  private final Set<String> passedOver = new HashSet<>();
  private final Set<Path> enclosing = new HashSet<>();

  private FolderSource(Path root, boolean icpc, UploadBudget budget, FaultLog log) {
    this.icpc = icpc;
    this.root = root;
    this.budget = budget;
    this.log = log;
    this.wanted = WantedFiles.by(root.resolve(PackageLayout.SIMPAN_YAML));
  }

  /** Of an ICPC package, only what is wanted. */
  static PackageFiles list(Path folder, boolean icpc, UploadBudget budget, FaultLog log)
      throws ProblemException, IOException {
    var source = new FolderSource(folder.toRealPath(), icpc, budget, log);
    source.addChildren("", source.root);
    return new PackageFiles(source.files, source.passedOver, /* converted= */ false);
  }

  private void addChildren(String prefix, Path folder) throws ProblemException, IOException {
    enclosing.add(folder);
    try (var children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        String name = prefix + PackageLayout.name(child);
        wanted.unknownTop(name).ifPresent(passedOver::add);
        if (icpc ? wanted.includes(name) : !name.startsWith(".")) {
          add(name, child);
        }
      }
    }
    enclosing.remove(folder);
  }

  private void add(String name, Path path) throws ProblemException, IOException {
    Path real = Files.exists(path) ? path.toRealPath() : root;
    if (!real.startsWith(root) || enclosing.contains(real)) {
      PackageFiles.reportBadLink(name, log);
    } else if (Files.isDirectory(real)) {
      addChildren(name + "/", real);
    } else if (Files.isRegularFile(real)) {
      budget.countFile(Files.size(real));
      files.put(name, real);
    }
  }
}

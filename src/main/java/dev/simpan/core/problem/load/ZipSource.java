package dev.simpan.core.problem.load;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.Archive;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Unpacks a zipped package under numbers. Its links are followed by name, and never made. */
final class ZipSource {
  private static final Message STAGE = Message.of("intake.stage-unpacking");
  private static final int MAX_LINK_DEPTH = 16;
  private static final int MAX_LINK_BYTES = 1024;
  private static final String NOWHERE = "..";
  private static final Set<String> MARKERS =
      Set.of(PackageLayout.PROBLEM_YAML, PackageLayout.DOMJUDGE_INI);

  private final Path folder;
  private final UploadBudget budget;
  private final FaultLog log;
  private final NavigableMap<String, Path> files = new TreeMap<>();
  private final NavigableMap<String, String> links = new TreeMap<>();

  ZipSource(Path folder, UploadBudget budget, FaultLog log) {
    this.folder = folder;
    this.budget = budget;
    this.log = log;
  }

  PackageFiles unpack(Path zip, ProgressListener progress) throws ProblemException, IOException {
    budget.countSent(Files.size(zip));
    try (var archive = Archive.open(zip, budget)) {
      String root = rootOf(archive.entries().stream().map(Archive.Entry::name).toList());
      int done = 0;
      for (var entry : archive.entries()) {
        progress.report(STAGE, done++, archive.entries().size());
        if (EntryNames.leavesItsFolder(entry.name())) {
          log.error(entry.name(), Message.of("archive.name-leaves-folder"));
        } else if (entry.name().startsWith(root)) {
          add(entry.name().substring(root.length()), archive, entry, folder.resolve(done + ".raw"));
        }
      }
    }
    followLinks();
    var wanted = WantedFiles.by(files.get(PackageLayout.SIMPAN_YAML));
    var passedOver =
        files.keySet().stream()
            .flatMap(name -> wanted.unknownTop(name).stream())
            .collect(Collectors.toSet());
    files.keySet().removeIf(name -> !wanted.includes(name));
    return new PackageFiles(files, passedOver);
  }

  /** The folder of the topmost problem.yaml; without one, the folder that holds the tests. */
  private static String rootOf(List<String> allNames) throws ProblemException {
    var names = allNames.stream().filter(name -> EntryNames.clutterIn(name).isEmpty()).toList();
    var roots =
        names.stream()
            .filter(name -> MARKERS.contains(EntryNames.fileOf(name)))
            .map(EntryNames::folderOf)
            .distinct()
            .sorted(Comparator.comparing(String::length))
            .toList();
    if (roots.isEmpty()) {
      return names.stream()
          .filter(name -> name.contains("data/secret/"))
          .map(name -> EntryNames.folderOf(name.substring(0, name.indexOf("data/secret/"))))
          .findFirst()
          .orElse("");
    }
    if (!roots.stream().allMatch(root -> root.startsWith(roots.get(0)))) {
      throw new ProblemException("package.several", roots.get(0), roots.get(roots.size() - 1));
    }
    return roots.get(0);
  }

  private void add(String name, Archive archive, Archive.Entry entry, Path path)
      throws IOException {
    try {
      archive.unpack(entry, path);
      if (entry.isLink()) {
        String target =
            Files.size(path) > MAX_LINK_BYTES ? NOWHERE : SmallFile.read(path).orElse("");
        links.put(name, resolve(EntryNames.folderOf(name), EntryNames.clean(target)));
      } else if (files.put(name, path) != null && WantedFiles.STANDARD.includes(name)) {
        log.error(name, Message.of("package.name-twice"));
      }
    } catch (ProblemException e) {
      log.error(name, e.reason());
    }
  }

  private static String resolve(String from, String target) {
    var parts = new ArrayDeque<String>();
    for (String part : (from + target).split("/")) {
      if (target.startsWith("/") || (part.equals("..") && parts.pollLast() == null)) {
        return NOWHERE;
      }
      if (!part.equals("..") && !part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  /** A link is followed once its target holds no more links, so a loop is never followed. */
  private void followLinks() throws ProblemException, IOException {
    for (int round = 0; round < MAX_LINK_DEPTH && !links.isEmpty(); round++) {
      for (var link : new TreeMap<>(links).entrySet()) {
        if (follow(link.getKey(), link.getValue())) {
          links.remove(link.getKey());
        }
      }
    }
    links.keySet().stream()
        .filter(WantedFiles.STANDARD::includes)
        .forEach(name -> PackageFiles.reportBadLink(name, log));
  }

  private boolean follow(String name, String target) throws ProblemException, IOException {
    if (!PackageFiles.below(links, target).isEmpty()) {
      return false;
    }
    Path file = files.get(target);
    var reached =
        file != null ? Map.of(target, file) : new TreeMap<>(PackageFiles.below(files, target));
    for (var each : reached.entrySet()) {
      budget.countFile(Files.size(each.getValue()));
      files.put(name + each.getKey().substring(target.length()), each.getValue());
    }
    return !reached.isEmpty();
  }
}

package dev.simpan.core.problem.load;

import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.Archive;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.foreign.PackageRoot;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Unpacks a zipped package under numbers. Its links are followed by name, and never made. */
final class ZipSource {
  private static final Message STAGE = Message.of("intake.stage-unpacking");
  private static final int MAX_LINK_DEPTH = 16;
  private static final int MAX_LINK_BYTES = 1024;
  private static final String NOWHERE = "..";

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

  /** All the files of one package, by their names within it. */
  NavigableMap<String, Path> unpack(Archive archive, PackageRoot root, ProgressListener progress)
      throws ProblemException, IOException {
    int done = 0;
    for (var entry : archive.entries()) {
      progress.report(STAGE, done++, archive.entries().size());
      Optional<String> name = root.nameOf(entry.name());
      if (EntryNames.leavesItsFolder(entry.name())) {
        log.error(entry.name(), Message.of("archive.name-leaves-folder"));
      } else if (name.isPresent()) {
        add(name.get(), archive, entry, folder.resolve(done + ".raw"));
      }
    }
    followLinks();
    return files;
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

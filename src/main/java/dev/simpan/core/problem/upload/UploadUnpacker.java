package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.archive.Archive;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns an upload into the files that may be tests. They are unpacked under numbers. */
final class UploadUnpacker {
  private static final Message STAGE = Message.of("intake.stage-unpacking");
  private static final Pattern ARCHIVE_NAME =
      Pattern.compile("(?i).*\\.(zip|kpp|7z|rar|tar|t?gz|bz2|xz|alz|egg)");

  private final UploadBudget budget;
  private final Path folder;
  private final FaultLog log;
  private final ProgressListener progress;
  private final List<TestFile> files = new ArrayList<>();

  UploadUnpacker(UploadLimits limits, Path folder, FaultLog log, ProgressListener progress) {
    this.budget = new UploadBudget(limits);
    this.folder = folder;
    this.log = log;
    this.progress = progress;
  }

  List<TestFile> unpack(List<UploadedFile> uploads) throws IOException {
    int archives = 0;
    for (var upload : uploads) {
      String name = EntryNames.clean(upload.name());
      try {
        budget.countSent(Files.size(upload.path()));
        if (ARCHIVE_NAME.matcher(name).matches() || Archive.isZip(upload.path())) {
          unpackArchive(upload.path(), ++archives);
        } else {
          budget.countFile(Files.size(upload.path()));
          addLoose(name, upload.path());
        }
      } catch (ProblemException e) {
        log.error(name, e.reason());
        if (budget.isSpent()) {
          return List.of();
        }
      }
    }
    return files;
  }

  /** Old browsers send the whole path on the sender's disk. */
  private void addLoose(String sentName, Path path) {
    String name = EntryNames.leavesItsFolder(sentName) ? EntryNames.fileOf(sentName) : sentName;
    if (isWanted(name)) {
      files.add(new TestFile(name, path, TestFile.LOOSE));
    }
  }

  private void unpackArchive(Path path, int origin) throws ProblemException, IOException {
    try (var archive = Archive.open(path, budget)) {
      int done = 0;
      for (var entry : archive.entries()) {
        progress.report(STAGE, done++, archive.entries().size());
        try {
          unpackEntry(archive, entry, origin);
        } catch (ProblemException e) {
          log.error(entry.name(), e.reason());
        }
      }
    }
  }

  private void unpackEntry(Archive archive, Archive.Entry entry, int origin)
      throws ProblemException, IOException {
    if (EntryNames.leavesItsFolder(entry.name())) {
      throw new ProblemException("archive.name-leaves-folder");
    }
    if (!isWanted(entry.name())) {
      return;
    }
    if (entry.isLink()) {
      throw new ProblemException("archive.link");
    }
    Path path = archive.unpack(entry, folder.resolve(files.size() + ".raw"));
    files.add(new TestFile(entry.name(), path, origin));
  }

  private boolean isWanted(String name) {
    String clutter = EntryNames.clutterIn(name);
    if (!clutter.isEmpty()) {
      log.warn(clutter, Message.of("intake.skipped-clutter"));
      return false;
    }
    if (!TestFileName.mayBeTest(name)) {
      log.warn(name, Message.of("intake.skipped"));
      return false;
    }
    return true;
  }
}

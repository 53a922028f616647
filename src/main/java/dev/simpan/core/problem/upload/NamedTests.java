package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.edit.DraftTest;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes tests of files by their names, as for an upload. It checks none, and needs no box. */
public final class NamedTests {
  private NamedTests() {}

  /** False for documents, programs, pictures and the like. */
  public static boolean mayBeTest(String name) {
    return TestFileName.mayBeTest(name);
  }

  /** Whether the name alone says that the file is an input. */
  public static boolean isInput(String name) {
    TestFileName parsed = TestFileName.of(name);
    return mayBeTest(name)
        && parsed
            .byExtension()
            .or(parsed::byWord)
            .or(parsed::byFolder)
            .equals(Optional.of(TestFileName.Side.INPUT));
  }

  /** Of the files of one folder, by their names in it. */
  public static List<DraftTest> in(Map<String, Path> files, FaultLog log) {
    return pair(
        files.entrySet().stream()
            .map(file -> new TestFile(file.getKey(), file.getValue(), TestFile.LOOSE + 1))
            .toList(),
        log);
  }

  /** Of files that are loose or zipped. They are unpacked below the folder. */
  public static List<DraftTest> ofUpload(List<UploadedFile> uploads, Path workDir, FaultLog log)
      throws IOException {
    Path folder = Files.createTempDirectory(Files.createDirectories(workDir), "tests");
    List<DraftTest> tests =
        pair(
            new UploadUnpacker(UploadLimits.DEFAULT, folder, log, ProgressListener.UNWATCHED)
                .unpack(uploads),
            log);
    if (tests.isEmpty() && log.sound()) {
      log.error("", Message.of("intake.no-inputs"));
    }
    return tests;
  }

  private static List<DraftTest> pair(List<TestFile> files, FaultLog log) {
    var tests = new ArrayList<DraftTest>();
    for (TestCandidate candidate : TestPairing.pair(files, log)) {
      if (candidate.doubtful()) {
        log.warn(candidate.input().name(), Message.of("intake.skipped"));
      } else {
        candidate.answers().stream()
            .skip(1)
            .forEach(other -> log.warn(other.name(), Message.of("intake.second-answer")));
        Path answer = candidate.answers().stream().map(TestFile::path).findFirst().orElse(null);
        tests.add(
            new DraftTest(
                candidate.name(),
                /* sample= */ false,
                candidate.input().path(),
                answer,
                List.of(),
                /* stored= */ false));
      }
    }
    return tests;
  }
}

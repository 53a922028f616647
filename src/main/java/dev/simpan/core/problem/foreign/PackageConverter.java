package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.statement.StatementConverter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** Rewrites another judge's package as an ICPC one, so that nothing beyond knows its format. */
public record PackageConverter(
    PackagePrograms programs, StatementConverter statements, Optional<Path> testlib) {
  /**
   * What is to be converted.
   *
   * @param title for a problem that has none
   * @param files by their names within the package
   */
  public record Foreign(PackageKind kind, String title, NavigableMap<String, Path> files) {}

  /** Gives the ICPC package's files. New ones are written below the empty folder. */
  public NavigableMap<String, Path> convert(
      Foreign source, Path folder, UploadBudget budget, FaultLog log, ProgressListener progress)
      throws ProblemException, IOException, InterruptedException {
    var target = new ConvertedPackage(folder, log);
    var files = source.files();
    Optional<Path> own =
        files.entrySet().stream()
            .filter(file -> EntryNames.fileOf(file.getKey()).equals(Testlib.HEADER))
            .map(Map.Entry::getValue)
            .findFirst();
    Optional<Path> header =
        own.or(() -> testlib.filter(unused -> source.kind() == PackageKind.POLYGON));
    if (header.isPresent()) {
      target.write(Testlib.HEADER, SmallFile.read(header.get()).orElse(""));
    }
    switch (source.kind()) {
      case POLYGON -> new PolygonReader(files, target).read(programs, budget, progress);
      case HYDRO -> new HydroReader(files, target, log).read(source.title());
      case FPS -> new FpsReader(target, statements, log).read(files.firstEntry().getValue());
      case QINGDAO -> new QingdaoReader(files, target, statements, log).read();
      case PLAIN -> new PlainReader(files, target, statements, log).read(source.title());
      case ICPC, ZIP -> throw new IllegalArgumentException(source.kind() + " needs no converting");
    }
    return target.finish();
  }
}

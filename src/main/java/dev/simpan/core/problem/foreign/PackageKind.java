package dev.simpan.core.problem.foreign;

/** What a package was written for. */
public enum PackageKind {
  ICPC,
  POLYGON,
  HYDRO,
  FPS,
  QINGDAO,
  /** Tests, with perhaps a statement and a solution, and nothing that describes them. */
  PLAIN,
  /** A zip among the files, which may hold anything. */
  ZIP;

  /** Whether it is one file, and not a folder. */
  public boolean isFile() {
    return this == FPS || this == ZIP;
  }
}

package dev.simpan.core.problem.upload;

import java.nio.file.Path;

/**
 * An uploaded input or answer, not yet normalised.
 *
 * @param origin the number of the archive that held it, or {@link #LOOSE}
 */
record TestFile(String name, Path path, int origin) {
  static final int LOOSE = 0;
}

package dev.simpan.core.problem.load;

import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.Findings;
import java.util.Optional;

/**
 * What came of loading a package.
 *
 * @param problem empty when the findings hold an error
 */
public record LoadedPackage(Optional<Problem> problem, Findings findings) {}

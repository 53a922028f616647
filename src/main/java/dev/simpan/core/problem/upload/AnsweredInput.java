package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.fault.Findings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A learner's own input, ready to be run.
 *
 * @param input normalised, unless it is not text
 * @param answer null when the findings hold an error, which says why
 */
public record AnsweredInput(Path input, @Nullable Path answer, Findings findings) {}

package dev.simpan.core.language.program;

import java.time.Duration;

/**
 * What one run may use.
 *
 * @param time CPU time, with the language's multiplier already applied: see {@link
 *     Language#timeLimit}
 */
public record RunLimits(Duration time, int memoryMiB, long outputBytes) {}

package dev.simpan.core.judge;

import dev.simpan.core.problem.ExpectedVerdict;
import org.jspecify.annotations.Nullable;

/**
 * How one of a package's example submissions fared.
 *
 * @param name its path below {@code submissions}
 * @param judgement null if it was skipped, as one in another language is
 * @param kept false only if it was judged and broke its folder's promise
 */
public record ExampleResult(
    String name, ExpectedVerdict promise, @Nullable Judgement judgement, boolean kept) {}

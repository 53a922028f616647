package dev.simpan.server.catalog;

import dev.simpan.server.access.ProblemPolicy;
import org.jspecify.annotations.Nullable;

/** Switches of a {@link ProblemPolicy}. Those that are null stay as they are. */
public record PolicyChange(
    @Nullable Boolean visible, @Nullable Boolean explanations, @Nullable Boolean answers) {}

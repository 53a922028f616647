package dev.simpan.core.problem.edit;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test of a problem that is being edited.
 *
 * @param answer null where the reference is to give it
 * @param stored whether the problem has had these very files, which then stay byte for byte
 */
public record DraftTest(
    String name,
    boolean sample,
    Path input,
    @Nullable Path answer,
    List<String> checkerArguments,
    boolean stored) {}

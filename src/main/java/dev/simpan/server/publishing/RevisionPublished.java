package dev.simpan.server.publishing;

import dev.simpan.server.catalog.PublishedProblem;
import org.jspecify.annotations.Nullable;

/**
 * An event, in the transaction that publishes, once the verdicts that are known have followed.
 *
 * @param accountId who has published it, or null for a bundled problem
 * @param testsChanged whether it grades otherwise than what was published before
 * @param fromTheEditor whether it is the editor's working copy that is being published
 */
public record RevisionPublished(
    PublishedProblem problem,
    @Nullable Long accountId,
    boolean testsChanged,
    boolean fromTheEditor) {}

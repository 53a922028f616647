package dev.simpan.server.publishing;

import dev.simpan.server.catalog.PublishedProblem;

/**
 * An event, in the transaction that publishes, once the verdicts that are known have followed.
 *
 * @param fromTheEditor whether it is the editor's working copy that is being published
 */
public record RevisionPublished(PublishedProblem problem, boolean fromTheEditor) {}

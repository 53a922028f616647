package dev.simpan.server.publishing;

import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.parts.PartEdit;
import java.util.List;

/**
 * An event, in the transaction that publishes, once the verdicts that are known have followed.
 *
 * @param edits what it has taken from the editor's working copy, if it came from there just now
 */
public record RevisionPublished(PublishedProblem problem, List<PartEdit> edits) {}

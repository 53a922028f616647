package dev.simpan.server.catalog;

import dev.simpan.server.access.ProblemPolicy;

/** A problem as it stands now. */
public record PublishedProblem(
    long problemId,
    String slug,
    ProblemPolicy policy,
    long revisionId,
    int revision,
    RevisionContent content) {}

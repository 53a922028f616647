package dev.simpan.server.publishing;

import dev.simpan.server.catalog.PublishedProblem;

/** An event, in the transaction that publishes, once the verdicts that are known have followed. */
public record RevisionPublished(PublishedProblem problem) {}

package dev.simpan.server.publishing;

import dev.simpan.server.catalog.Published;

/** An event, in the transaction that publishes, once the verdicts that are known have followed. */
public record RevisionPublished(Published problem) {}

package dev.simpan.server.catalog;

/** An event, in the transaction that changes the policy of a published problem. */
public record PolicyChanged(PublishedProblem problem) {}

package dev.simpan.server.submission;

/** An event, in the transaction that stores a submission's verdict on the published revision. */
public record VerdictGiven(Submission submission) {}

package dev.simpan.server.catalog;

/** A problem as it stands for learners. */
public record Published(
    long problemId, String slug, long revisionId, int revision, Content content) {}

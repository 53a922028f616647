package dev.simpan.server.authoring;

/** A revision that has just begun. */
public record NewRevision(String slug, int revision) {}

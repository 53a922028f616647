package dev.simpan.server.publishing;

/** A revision that has just begun. */
public record NewRevision(String slug, int revision) {}

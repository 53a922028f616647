package dev.simpan.server.change;

/** A file as it was sent. Its name is the sender's text, and its hash is a blob's. */
public record Upload(String name, String hash) {}

package dev.simpan.server.publishing;

/** A file as it was sent. Its name is the sender's text, and its hash is a blob's. */
record Upload(String name, String hash) {}

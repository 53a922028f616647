package dev.simpan.engine;

/** Plain text for people, in both languages of the pages. */
public record Text(String english, String korean) {}

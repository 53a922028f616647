package dev.simpan.engine;

/** Something to say about one line of an input. Lines count from 1. */
public record Remark(int line, Text text) {}

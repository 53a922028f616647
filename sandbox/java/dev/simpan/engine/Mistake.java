package dev.simpan.engine;

/**
 * A rule that people get wrong.
 *
 * @param id a stable name in lower case with hyphens
 * @param hint one sentence that states the right rule
 * @param engine plays by the wrong rule; only its {@code solve} and {@code steps} are called
 */
public record Mistake<G>(String id, Text hint, Engine<G> engine) {}

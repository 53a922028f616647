package dev.simpan.core.problem.engine;

import dev.simpan.core.text.Message;

/** A rule that people get wrong, and one sentence that states the right rule. */
public record NamedMistake(String id, Message hint) {}

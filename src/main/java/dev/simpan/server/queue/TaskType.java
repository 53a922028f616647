package dev.simpan.server.queue;

/**
 * A kind of task.
 *
 * @param name stored in the queue, so a released name stays
 * @param priority the highest in a lane goes first
 */
public record TaskType(String name, Lane lane, int priority) {}

package dev.simpan.server.queue;

/** Names a task that waits, so that its place in the queue can be looked up. */
public record Ticket(TaskType type, long subject) {}

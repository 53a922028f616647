package dev.simpan.server.queue;

/** Names a task that waits, so that its place in the queue can be looked up. */
public record QueueTicket(TaskType type, long subject) {}

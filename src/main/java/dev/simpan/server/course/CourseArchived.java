package dev.simpan.server.course;

import dev.simpan.server.access.Seat;

/** An event, in the transaction that archives a course. The seat still has it as it was. */
public record CourseArchived(Seat by) {}

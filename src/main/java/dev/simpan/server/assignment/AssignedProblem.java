package dev.simpan.server.assignment;

import dev.simpan.server.catalog.Title;

/**
 * A problem in an assignment.
 *
 * @param scored whether a program can get a part of its points
 */
public record AssignedProblem(long id, String slug, Title title, double points, boolean scored) {}

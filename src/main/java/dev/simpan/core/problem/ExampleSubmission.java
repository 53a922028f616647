package dev.simpan.core.problem;

import java.nio.file.Path;

/**
 * An example submission.
 *
 * @param name its path below {@code submissions}, such as {@code accepted/Main.java}
 * @param path a file or a folder
 * @param timed whether a derived time limit must leave room for it
 */
public record ExampleSubmission(String name, Path path, ExpectedVerdict expected, boolean timed) {}

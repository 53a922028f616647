package dev.simpan.core.problem;

import java.nio.file.Path;

/**
 * An example submission.
 *
 * @param name its path below {@code submissions}, such as {@code accepted/Main.java}
 * @param path a file or a folder
 */
public record Example(String name, Path path, Promise promise) {}

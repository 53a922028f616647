package dev.simpan.core.problem.upload;

import java.nio.file.Path;

/**
 * A file that was sent and now lies on disk.
 *
 * @param name as the sender gave it; it never becomes a path
 */
public record UploadedFile(String name, Path path) {}

package dev.simpan.core.problem.statement;

import java.nio.file.Path;

/**
 * A picture or a PDF that belongs to a statement. An SVG can hold script, so serve it sandboxed.
 */
public record StatementFile(Path path, String mediaType) {}

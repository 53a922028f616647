package dev.simpan.core.language.program;

import dev.simpan.core.language.Source;

/**
 * A compiler's error at a place in {@link Source#text}, for an editor to mark.
 *
 * @param line from 1
 * @param column in characters from 1, or 0 when it is not known
 */
public record SourceMark(int line, int column, String text) {}

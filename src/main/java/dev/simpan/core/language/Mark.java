package dev.simpan.core.language;

/**
 * A compiler's error at a place in {@link Source#text}, for an editor to mark.
 *
 * @param line from 1
 * @param column in characters from 1, or 0 when it is not known
 */
public record Mark(int line, int column, String text) {}

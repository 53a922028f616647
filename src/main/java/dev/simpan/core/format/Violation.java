package dev.simpan.core.format;

import dev.simpan.core.text.Message;

/**
 * The first place, counted from 1, where an input breaks its format. The reason may quote the
 * input, so that of a hidden test is for staff only.
 */
public record Violation(int line, int column, Message reason) {}

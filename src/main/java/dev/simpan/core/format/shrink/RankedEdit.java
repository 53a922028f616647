package dev.simpan.core.format.shrink;

import java.util.function.Supplier;

/**
 * An edit that is made only if it is tried, since one may be as large as the input.
 *
 * @param rank lower for a bolder edit
 */
record RankedEdit(int rank, Supplier<TapeEdit> edit) {}

package dev.simpan.core.language;

/**
 * How a program says that it failed. It can say anything, so a crash never improves a verdict.
 *
 * @param type the exception's class, or empty
 * @param standardType the nearest class of the language's own library, or empty. Unlike {@code
 *     type}, the program cannot hide a message in it
 * @param line 0 if unknown; not yet checked against the source
 */
public record Crash(
    String type, String standardType, String message, int line, boolean outOfMemory) {
  public static final Crash UNEXPLAINED = new Crash("", "", "", 0, false);
}

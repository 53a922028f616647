package dev.simpan.core.problem.upload;

/**
 * A test that new ones must not repeat.
 *
 * @param inputSha256 in lower-case hexadecimal
 */
public record ExistingTest(String name, String inputSha256) {}

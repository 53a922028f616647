package dev.simpan.core.judge;

/**
 * All that a learner may know of a hidden test.
 *
 * @param number the test's place among those judged, from 1
 */
public record TestResult(int number, Verdict verdict, int timeMs, long memoryKiB) {}

package dev.simpan.core.problem.upload;

import java.util.List;

/**
 * An input that asks to become a test, with the answers that came with it.
 *
 * @param doubtful its name gives no sign that it is a test, so it may be a note that was zipped
 *     along
 */
record TestCandidate(String name, TestFile input, List<TestFile> answers, boolean doubtful) {}

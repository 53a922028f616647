package dev.simpan.core.explain;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.sandbox.Priority;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Twelve problems of different shapes, as a course would have them. */
public final class CourseProblems {
  public static final Path FOLDER =
      Path.of(System.getProperty("simpan.root"), "src/test/resources/course");

  private CourseProblems() {}

  /** By a program that Simpan never reads. */
  public static boolean keepsTheRules(Path location, String input) throws Exception {
    try (var work = TestCore.get().sandbox().newFolder()) {
      var invocation =
          Invocation.of(
              Files.writeString(work.path().resolve("in"), input),
              work.path().resolve("out"),
              List.of());
      return TestCore.get()
          .programs()
          .tool(location.resolve("rules.py"), Priority.SUBMISSION)
          .run(invocation, Priority.SUBMISSION)
          .accepts();
    }
  }
}

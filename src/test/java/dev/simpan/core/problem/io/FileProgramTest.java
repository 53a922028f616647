package dev.simpan.core.problem.io;

import static dev.simpan.core.judge.Judging.python;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Judging;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.export.ExportForm;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileProgramTest {
  @TempDir Path work;

  @Test
  void aProblemWithNamedFilesIsJudgedByThemAlone() throws Exception {
    String right =
        "print(2 * int(open('n.in').read()), file=open('n.out', 'w'))\nprint('debugging')";
    Problem problem =
        TestCore.load(
            TestPackages.doubling()
                .with("simpan.yaml", "files: {input: n.in, output: n.out}")
                .with("submissions/accepted/right.py", right)
                .folderIn(work));
    String java =
        """
        import java.nio.file.*;
        public class Main {
          public static void main(String[] args) throws Exception {
            Files.writeString(Path.of("n.out"), "" + 2 * Long.parseLong(Files.readString(Path.of("n.in")).strip()));
          }
        }
        """;

    assertThat(python(problem, right).verdict()).isEqualTo(Verdict.AC);
    assertThat(Judging.in("java", problem, java).verdict()).isEqualTo(Verdict.AC);
    assertThat(python(Judging.again(problem, ExportForm.LEGACY, work), right).verdict())
        .isEqualTo(Verdict.AC);
    Judgement printed = python(problem, "print(2 * int(open('n.in').read()))");
    assertThat(printed.verdict()).isEqualTo(Verdict.WA);
    assertThat(printed.notes()).contains(Message.of("judge.file-both", "n.in", "n.out"));
  }
}

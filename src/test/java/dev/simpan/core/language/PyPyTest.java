package dev.simpan.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Judging;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestPackages;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PyPyTest {
  @TempDir Path work;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "print(2 * int(input()))|AC",
        "import sys; sys.setrecursionlimit(10 ** 6); f = lambda n: n and 1 + f(n - 1); print(f(100000) // 50000 * int(input()))|AC",
        "print(len(str(10 ** 5000)) // 2500 * int(input()))|AC",
        "print(sum(len([0] * 10 ** 6) for _ in range(200)) // 10 ** 8 * int(input()))|AC",
        "a = [[i] * 10 ** 6 for i in range(200)]|MLE",
        "print([][0])|RE",
        "print(|CE"
      })
  void programsGetTheVerdictsThatPythonGives(String code, Verdict verdict) throws Exception {
    Problem problem =
        TestCore.load(TestPackages.doubling().without("data/secret/b").folderIn(work));

    Judgement judgement = Judging.in("pypy", problem, code);

    assertThat(judgement.verdict()).as(judgement.toString()).isEqualTo(verdict);
    assertThat(judgement.toolchain()).startsWith("PyPy 3");
  }

  @Test
  void aFileThatEndsInPyIsPythons() {
    assertThat(Languages.byFileName("a.py")).map(Language::id).hasValue("python");
    assertThat(Languages.ownExtension(Languages.byId("pypy").orElseThrow())).isEqualTo("pypy");
  }
}

package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.TestToolchain.Ran;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.Message;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PythonTest {
  private static Source python(String text) {
    return source("python", text);
  }

  @Test
  void aDeclaredEncodingAndPastedSpacesAreBothHandled() {
    String text =
        "# -*- coding: cp949 -*-\nif True:\n\u3000\u3000print('답', int(input()) * 2)  # it's\nexit()\n";
    var source = new Source("a.py", python("").language(), text.getBytes(Charset.forName("MS949")));

    assertThat(run(source, "21\n", LIMITS).printed()).isEqualTo("답 42\n");
  }

  @Test
  void aSyntaxErrorIsACompileError() {
    CompileError error = error(python("x = 1\nprint x\n"));

    assertThat(error.output()).startsWith("Main.py:2:1: SyntaxError").contains("print x");
    assertThat(error.marks()).extracting(SourceMark::line).containsExactly(2);
  }

  @Test
  void aCrashHasItsClassAndInnermostLineEvenAfterDebugPrints() {
    RunResult result =
        run(python(
                "import sys\ndef f():\n  return {}['hidden']\nsys.stderr.write('x\\n' * 10**6)\nf()\n"))
            .result();

    assertThat(result.outcome()).isEqualTo(Outcome.RE);
    assertThat(result.notes()).containsExactly(Message.of("run.exception-at", "KeyError", 3));
    assertThat(result.details().exceptionMessage()).isEqualTo("'hidden'");
  }

  @Test
  void anExceptionNamedAfterTheInputIsNotShown() {
    Ran ran = run(python("raise type(input(), (Exception,), {})"), "hidden\n", LIMITS);

    assertThat(ran.notes()).containsExactly(Message.of("run.other-exception-at", 1));
  }

  @Test
  void aCrashInASecondThreadExplainsWrongOutput() {
    RunResult result =
        run(python("import threading\nthreading.Thread(target=lambda: 1 // 0).start()")).result();

    assertThat(result.outcome()).isEqualTo(Outcome.OK);
    assertThat(result.ifOutputIsWrong()).extracting(RunResult::crashLine).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a = [0] * 10**14", "a = b'x' * (300 << 20)"})
  void tooMuchMemoryIsMle(String text) {
    assertThat(run(python(text)).outcome()).isEqualTo(Outcome.MLE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (1 << 30, r.RLIM_INFINITY))",
        "import resource as r\nfor kind in r.RLIMIT_STACK, r.RLIMIT_DATA: r.setrlimit(kind, (-1, -1))",
        "import asyncio, time\nasyncio.run(asyncio.to_thread(time.sleep, 0.05))",
      })
  void whatOtherJudgesAllowIsAllowed(String text) {
    assertThat(run(python(text + "\nprint('ok')")).printed()).isEqualTo("ok\n");
  }

  /** Python 3.12 and 3.13 have a second limit, for calls that pass through C. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "f = lambda n: n and 1 + f(n - 1)\nmain()",
        "f = functools.cache(lambda n: n and 1 + f(n - 1))\nmain()",
        "f = lambda n: n and 1 + sum(f(m) for m in [n - 1])\nmain()",
        "f = functools.cache(lambda n: n and 1 + f(n - 1))\nthreading.Thread(target=main).start()",
      })
  void deepRecursionFitsOnceAllowed(String text) {
    String start =
        "import functools, sys, threading\nsys.setrecursionlimit(10**6)\nmain = lambda: print(f(100000))\n";

    assertThat(run(python(start + text)).printed()).isEqualTo("100000\n");
  }
}

package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.ScoredPackages;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The doubling problem as other judges export it. */
public final class ForeignPackages {
  /** Stands in for the header. It has only what the checker below uses. */
  public static final String TESTLIB =
      """
      #define _TESTLIB_H_
      #include <stdio.h>
      FILE *output, *answer;
      void registerTestlibCmd(int argc, char **argv) { output = fopen(argv[2], "r"); answer = fopen(argv[3], "r"); }
      int next(FILE *file) { int n = -1; fscanf(file, "%d", &n); return n; }
      """;

  /** It accepts the answer and the number after it, so it notices if the two files are swapped. */
  public static final String TESTLIB_CHECKER =
      """
      #include "testlib.h"
      int main(int argc, char **argv) {
        registerTestlibCmd(argc, argv);
        int excess = next(output) - next(answer);
        fputs(excess == 0 || excess == 1 ? "ok" : "wrong answer", stderr);
        return excess != 0 && excess != 1;
      }
      """;

  private ForeignPackages() {}

  /** A standard package, whose last test is generated and which has no answers. */
  public static TestZip polygon() {
    return new TestZip()
        .with(
            "problem.xml",
            """
            <?xml version="1.0" encoding="utf-8"?>
            <problem short-name="double">
              <names><name language="english" value="Double"/></names>
              <judging input-file="" output-file="">
                <testset name="tests">
                  <time-limit>1500</time-limit><memory-limit>134217728</memory-limit>
                  <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
                  <tests>
                    <test method="manual" sample="true" group="0" points="0"/>
                    <test method="manual" group="1" points="40"/>
                    <test method="generated" cmd="gen 300" group="2" points="60"/>
                  </tests>
                  <groups>
                    <group name="1" points-policy="complete-group"/>
                    <group name="2" points-policy="each-test"><dependencies><dependency group="1"/></dependencies></group>
                  </groups>
                </testset>
              </judging>
              <files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
              <assets>
                <checker type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker>
                <validators><validator><source path="files/valid.py" type="python.3"/></validator></validators>
                <solutions>
                  <solution tag="main"><source path="solutions/right.py" type="python.3"/></solution>
                  <solution tag="wrong-answer"><source path="solutions/small.py" type="python.3"/></solution>
                </solutions>
              </assets>
            </problem>
            """)
        .with("statement-sections/english/legend.tex", "Print $2n$.\r\n")
        .with("tests/01", "1\r\n")
        .with("tests/02", "20\r\n")
        .with("files/gen.py", "import sys\nprint(sys.argv[1])")
        .with("files/valid.py", "assert 0 < int(input()) < 1000")
        .with("files/check.cpp", TESTLIB_CHECKER)
        .with("files/testlib.h", TESTLIB)
        .with("solutions/right.py", TestPackages.RIGHT)
        .with("solutions/small.py", ScoredPackages.SMALL_ONLY);
  }

  public static Map<String, String> hydro(String config) {
    return Map.of(
        "problem.yaml",
        "title: Double\t\ntag: [math]\n",
        "problem_en.md",
        "Print $2n$.\n\n```input1\n1\n```\n\n```output1\n2\n```\n",
        "testdata/config.yaml",
        config,
        "testdata/1-1.in",
        "20\n",
        "testdata/1-1.out",
        "40\n",
        "testdata/2-1.in",
        "50\n",
        "testdata/2-1.out",
        "100\n",
        "testdata/2-2.in",
        "300\n",
        "testdata/2-2.out",
        "600\n");
  }

  /** Each text is added to an item of its own. */
  public static String fps(String... additions) {
    String item =
        """
        <item><title>Double</title><time_limit unit="s">0.5</time_limit><memory_limit unit="mb">64</memory_limit>
          <description><![CDATA[<p>Print 2n.</p>]]></description>
          <sample_input>1</sample_input><sample_output>2</sample_output>
          <test_input>20</test_input><test_output>40</test_output><test_input>300</test_input><test_output>600</test_output>
          %s
        </item>
        """;
    return "<?xml version=\"1.0\"?>\n<fps version=\"1.2\">"
        + Stream.of(additions).map(item::formatted).collect(Collectors.joining())
        + "</fps>";
  }

  public static TestZip qingdao(String rule) {
    return new TestZip()
        .with(
            "1/problem.json",
            """
            {"title": "Double", "description": {"format": "html", "value": "<p>Print 2n.</p>"},
             "time_limit": 1000, "memory_limit": 128, "samples": [{"input": "1", "output": "2"}], "rule_type": "%s",
             "test_case_score": [{"input_name": "1.in", "score": 25}, {"input_name": "2.in", "score": 75}]}
            """
                .formatted(rule))
        .with("1/testcase/1.in", "20\n")
        .with("1/testcase/1.out", "40\n")
        .with("1/testcase/2.in", "300\n")
        .with("1/testcase/2.out", "600\n");
  }
}

# The languages that Simpan judges. Another one is another entry: docs/languages.md explains each field.

- id: java
  name: Java
  extensions: [java]
  timeMultiplier: 1
  editorMode: java
  starter: |
    import java.io.*;
    import java.util.*;

    public class Main {
        public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

        }
    }
  syntax:
    lineComment: //
    literals: >-
      (?sx) //[^\n]*+ | /\*.*?(?:\*/|\z)
      | """(?:[^"\\]++|\\.|"(?!""))*+(?:""")?
      | "(?:[^"\\\n]++|\\.)*+"? | '(?:[^'\\\n]++|\\.)*+'?
    telltale: '\bimport\s++javax?\.|\bSystem\.(?:out|in)\b|\bvoid\s++main\s*+\(\s*+String'
    opensFile: '\bnew\s++(?:java\.io\.)?File(?:InputStream|Reader|OutputStream|Writer)?\s*+\((?!\s*+(?:java\.io\.)?FileDescriptor)'
    # No class may be defined in a package of this name, though a beginner's folder often has it.
    ignored: '(?m)^[ \t]*+package[ \t]++java(?:\.[^;\n]*+)?;'
  crashHints:
    java.lang.StackOverflowError: run.recursion
    java.io.FileNotFoundException: run.file
    java.nio.file.NoSuchFileException: run.file
    java.util.InputMismatchException: run.not-a-number
    java.lang.NumberFormatException: run.not-a-number

- id: c
  name: C
  extensions: [c]
  timeMultiplier: 1
  editorMode: c_cpp
  starter: |
    #include <stdio.h>

    int main(void) {

        return 0;
    }
  syntax:
    lineComment: //
    literals: &c-literals >-
      (?sx) //[^\n]*+ | /\*.*?(?:\*/|\z)
      | R"(\w{0,16})\(.*?(?:\)\1"|\z)
      | "(?:[^"\\\n]++|\\.)*+"? | '(?:\\\w{1,9}|\\.|[^'\\\n])'
    telltale: '(?s)\A(?!.*(?:std::|using namespace|<iostream>|<cstdio>|stdc\+\+)).*#\s*+include'
    # After an #if, the file is most likely opened only on its author's machine.
    opensFile: &c-opens-file '(?s)\A(?!.*#\s*+if).*?\b(?:freopen|fopen|ifstream)\b'
  recipe:
    version: [gcc, -dumpfullversion]
    compile: [gcc, -std=gnu17, -O2, -w, -pipe, -ftabstop=1, -DONLINE_JUDGE, -o, /tmp/out/program,
              -x, c, $sources, /support/allocation.c, '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc', -lm]
    run: [/program/program]
    support: [allocation.c]
    error: &gcc-error '(?m)^(?<file>[^:\n]++):(?<line>\d{1,9}):(?<column>\d{1,9}): (?:fatal )?error: (?<text>.*)'
    errorHints: &gcc-hints {relocation truncated to fit: compile.huge-array}
    crashes:
      line: &assertion 'Main\.\w++:(?<line>\d{1,9}): .*: Assertion '
      outOfMemory: 'simpan: allocation failed'

- id: cpp
  name: C++
  extensions: [cpp, cc, cxx, c++, C]
  timeMultiplier: 1
  editorMode: c_cpp
  starter: |
    #include <iostream>
    #include <string>
    #include <vector>
    using namespace std;

    int main() {
        ios::sync_with_stdio(false);
        cin.tie(nullptr);

        return 0;
    }
  syntax:
    lineComment: //
    literals: *c-literals
    telltale: '#\s*+include|\busing\s++namespace\b'
    opensFile: *c-opens-file
  recipe:
    version: [g++, -dumpfullversion]
    compile: [g++, -std=gnu++20, -O2, -w, -pipe, -ftabstop=1, -DONLINE_JUDGE, -o, /tmp/out/program,
              -x, c++, $sources, /support/allocation.c, '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc']
    run: [/program/program]
    support: [allocation.c]
    error: *gcc-error
    errorHints: *gcc-hints
    crashes:
      line: *assertion
      exception: "terminate called after throwing an instance of '(?<type>[^'\\n]++)'(?:\\n  what\\(\\):  (?<message>.*))?"
      standardExceptions: [std::out_of_range, std::invalid_argument, std::length_error, std::logic_error,
                           std::runtime_error, std::bad_array_new_length, std::bad_optional_access,
                           std::bad_function_call, std::bad_variant_access, std::system_error]
      outOfMemory: "simpan: allocation failed|instance of 'std::bad_alloc'"

- id: python
  name: Python 3
  extensions: [py, py3]
  timeMultiplier: 3
  editorMode: python
  starter: |
    import sys


    def main():
        read = sys.stdin.readline


    main()
  syntax:
    lineComment: '#'
    literals: >-
      (?sx) \#[^\n]*+
      | """(?:[^"\\]++|\\.|"(?!""))*+(?:""")? | '''(?:[^'\\]++|\\.|'(?!''))*+(?:''')?
      | "(?:[^"\\\n]++|\\.)*+"? | '(?:[^'\\\n]++|\\.)*+'?
    telltale: '(?m)^[ \t]*+(?:def \w++\(.*:|(?:for|if|while) .*:|import \w++|print\(.*\))[ \t]*+$|\binput\(\)'
    opensFile: '(?<![\w.])open\(\s*+(?![0-2]\b)'
    # Every source arrives as UTF-8, whatever it declares.
    ignored: '\A(?:#.*\n)?[ \t]*+#.*coding[:=][ \t]*+[-\w.]++.*'
  crashHints:
    RecursionError: run.python-recursion
    FileNotFoundError: run.file
    EOFError: run.end-of-input
    ModuleNotFoundError: run.no-module
  recipe:
    version: [python3, -I, -S, -c, 'import sys; print(sys.version.split()[0])']
    compile: [python3, -I, -S, /support/syntax_check.py, $sources]
    run: [python3, -B, -s, -X, utf8, -X, int_max_str_digits=0, $main]
    # A set of strings is then in the same order in every run.
    variables: {PYTHONHASHSEED: '0'}
    mainFiles: [__main__.py, main.py]
    support: [syntax_check.py]
    error: '(?m)^(?<file>[^:\n]++):(?<line>\d{1,9}):(?<column>\d{1,9}): (?<text>.*)'
    crashes:
      line: 'File "/source/Main\.py", line (?<line>\d{1,9})'
      exception: '(?m)^  File ".*\n(?:  .*\n)*+(?<type>[\w.]++)(?:: (?<message>.*))?$'
      standardExceptions: [AssertionError, AttributeError, EOFError, FileNotFoundError, ImportError,
                           IndexError, KeyError, ModuleNotFoundError, NameError, OSError, OverflowError,
                           RecursionError, RuntimeError, StopIteration, TypeError, UnboundLocalError,
                           UnicodeDecodeError, ValueError, ZeroDivisionError]
      outOfMemory: '(?m)^MemoryError\b'
      inOtherThread: '(?m)^Exception in thread '

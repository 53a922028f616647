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
    definition: >-
      (?x) \b(?: static\s++void | Scanner | BufferedReader ) \s++ (?!main\b)(?<name>\w++) \s*+
      (?: = [^;={}]*+ ; | \([^(){};]*+\) [\w\s,]*+ \{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\} )
    # No class may be defined in a package of this name, though a beginner's folder often has it.
    ignored: '(?m)^[ \t]*+package[ \t]++java(?:\.[^;\n]*+)?;'
  hints: [hints/java.yaml]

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
    definition: &c-definition >-
      (?x) (?: \#[\ \t]*+define | \bvoid ) \s++ (?!main\b)(?<name>\w++)
      (?: (?<=define[\ \t]{1,9}\w{1,60}) (?:\\\n|[^\n])*+
      | \s*+ \([^(){};]*+\) \s*+ \{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\} )
    macros: &c-macros [ONLINE_JUDGE, BOJ, linux, unix, __linux__, __unix__, __GNUC__]
  hints: [hints/c.yaml, hints/c-and-cpp.yaml]
  recipe:
    version: [gcc, -dumpfullversion]
    # Without -fpermissive, gcc 14 refuses the old C that earlier ones accept. BOJ stands for itself,
    # so that it can still be a name.
    compile: [gcc, -std=gnu17, -O2, -w, -fpermissive, -pipe, -ftabstop=1, -DONLINE_JUDGE, -DBOJ=BOJ,
              -o, /tmp/out/program,
              -x, c, $sources, /support/allocation.c, '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc', -lm]
    # Without -no-pie, gcc 12's sanitizer cannot start under some kernels' address randomisation.
    sanitize: [gcc, -std=gnu17, -O0, -g1, -w, -fpermissive, -pipe, -DONLINE_JUDGE, -DBOJ=BOJ, -no-pie,
               &sanitizers '-fsanitize=address,undefined,float-cast-overflow', -fsanitize-recover=address,
               &harmless '-fno-sanitize=alignment,vptr,nonnull-attribute,pointer-overflow,bool,enum',
               -ftrivial-auto-var-init=zero, -o, /tmp/out/program, -x, c, $sources, -lm]
    adaptations:
      - when: '\bvoid\s++main\s*+\('
        add: [/support/void_main.c, '-Wl,--wrap=main']
      # Since C99 a plain inline defines no function, so a call that is not inlined cannot be linked.
      - when: '(?s)\A(?!.*\b(?:extern\s++inline|inline\s++extern)\b).*\binline\b'
        add: [-fgnu89-inline]
    run: [/program/program]
    support: [allocation.c, void_main.c]
    error: &gcc-error '(?m)^(?<file>[^:\n]++):(?<line>\d{1,9}):(?<column>\d{1,9}): (?:fatal )?error: (?<text>.*)'
    crashes:
      line: 'Main\.\w++:(?<line>\d{1,9}): .*: Assertion '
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
    definition: *c-definition
    macros: *c-macros
  hints: [hints/cpp.yaml, hints/c-and-cpp.yaml]
  recipe:
    version: [g++, -dumpfullversion]
    compile: [g++, -std=gnu++20, -O2, -w, -pipe, -ftabstop=1, -DONLINE_JUDGE, -DBOJ=BOJ,
              -fsanitize=return, -static-libubsan, -o, /tmp/out/program,
              -x, c++, $sources, /support/missing_return.cpp,
              '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc']
    sanitize: [g++, -std=gnu++20, -O0, -g1, -w, -pipe, -DONLINE_JUDGE, -DBOJ=BOJ, -no-pie,
               *sanitizers, -fsanitize-recover=address, *harmless, -D_GLIBCXX_ASSERTIONS,
               -ftrivial-auto-var-init=zero, -o, /tmp/out/program, -x, c++, $sources]
    precompiled: bits/stdc++.h
    run: [/program/program]
    support: [allocation.c, missing_return.cpp]
    error: *gcc-error
    crashes:
      line: 'Main\.\w++:(?<line>\d{1,9}): (?:.*: Assertion |simpan: no value returned)'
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
  starter: &python-starter |
    import sys


    def main():
        read = sys.stdin.readline


    main()
  syntax: &python-syntax
    lineComment: '#'
    literals: >-
      (?sx) \#[^\n]*+
      | """(?:[^"\\]++|\\.|"(?!""))*+(?:""")? | '''(?:[^'\\]++|\\.|'(?!''))*+(?:''')?
      | "(?:[^"\\\n]++|\\.)*+"? | '(?:[^'\\\n]++|\\.)*+'?
    telltale: '(?m)^[ \t]*+(?:def \w++\(.*:|(?:for|if|while) .*:|import \w++|print\(.*\))[ \t]*+$|\binput\(\)'
    definition: '(?m)^(?<!^@.{1,100}\n)def (?<name>\w++).*+(?:\n(?:[ \t].*+)?+$)*+'
    # Every source arrives as UTF-8, whatever it declares.
    ignored: '\A(?:#.*\n)?[ \t]*+#.*coding[:=][ \t]*+[-\w.]++.*'
  hints: [hints/python.yaml, hints/cpython.yaml]
  recipe:
    version: [python3, -I, -S, -c, 'import sys; print(sys.version.split()[0])']
    compile: [python3, -I, -S, /support/syntax_check.py, $sources]
    run: [python3, -B, -s, -X, utf8, -X, int_max_str_digits=0, $main]
    # With a fixed seed, a set of strings is in the same order in every run.
    variables: {PYTHONHASHSEED: '0', PYTHONPATH: /support}
    mainFiles: [__main__.py, main.py]
    support: [syntax_check.py, sitecustomize.py]
    error: &python-error '(?m)^(?<file>[^:\n]++):(?<line>\d{1,9}):(?<column>\d{1,9}): (?<text>.*)'
    crashes: &python-crashes
      line: 'File "/source/Main\.py", line (?<line>\d{1,9})'
      exception: '(?m)^  File ".*\n(?:  .*\n)*+(?<type>[\w.]++)(?:: (?<message>.*))?$'
      standardExceptions: [AssertionError, AttributeError, EOFError, FileNotFoundError, ImportError,
                           IndexError, KeyError, ModuleNotFoundError, NameError, OSError, OverflowError,
                           RecursionError, RuntimeError, StopIteration, TypeError, UnboundLocalError,
                           UnicodeDecodeError, ValueError, ZeroDivisionError]
      outOfMemory: '(?m)^MemoryError\b'
      inOtherThread: '(?m)^Exception in thread '

- id: pypy
  name: PyPy 3
  # A file that ends in .py is Python's, unless this language is chosen.
  extensions: [py, pypy]
  timeMultiplier: 3
  editorMode: python
  starter: *python-starter
  syntax: *python-syntax
  hints: [hints/python.yaml]
  recipe:
    version: [pypy3, -I, -S, -c, 'import sys; print("%d.%d.%d" % sys.pypy_version_info[:3])']
    compile: [pypy3, -I, -S, /support/syntax_check.py, $sources]
    run: [pypy3, -B, -s, -X, utf8, $main]
    # The collector would otherwise size itself by the host's cache and memory, not by the box's.
    variables: {PYTHONHASHSEED: '0', PYTHONINTMAXSTRDIGITS: '0', PYPY_GC_NURSERY: 4MB, PYPY_GC_MAX_DELTA: 48MB}
    mainFiles: [__main__.py, main.py]
    support: [syntax_check.py]
    runtimeMiB: 128
    error: *python-error
    crashes: *python-crashes

# Hints for Python. The first that fits is given: docs/languages.md explains each field.

# Compile errors

- key: hint.python-2
  arguments: [$line, print x, print(x)]
  compiler: "Missing parentheses in call to 'print'"
  example:
    source: print 42
    says: [1, print x, print(x)]
    fix: [' 42', (42)]

- key: hint.tabs
  arguments: [$line]
  compiler: '\A\S+ TabError: '
  example:
    source: "if True:\n        n = 42\n\tprint(n)\n"
    says: [3]
    fix: ["\t", '        ']

- key: hint.backslash
  arguments: [$line]
  compiler: "'unicodeescape' codec can't decode"
  example:
    source: |
      '''sys.stdin = open("C:\Users\in.txt")'''
      print(42)
    says: [1]
    fix: ['\', /]

# Runs

- key: run.file
  arguments: [$line]
  verdicts: [RE]
  causes: [FileNotFoundError]
  example:
    source: |
      import sys
      sys.stdin = open("in.txt")
      print(2 * int(input()))
    says: [2]
    fix: ['sys.stdin = open("in.txt")', '']

- key: hint.recursion-limit-set
  arguments: [$line]
  verdicts: [RE]
  causes: [RecursionError]
  code: '\bsetrecursionlimit\s*+\('
  example:
    source: |
      import sys
      sys.setrecursionlimit(5000)
      f = lambda n: 2 + f(n - 1)
      print(f(21))
    says: [2]
    fix: [2 + f, n and 2 + f]

- key: run.python-recursion
  verdicts: [RE]
  causes: [RecursionError]
  example:
    source: |
      f = lambda n: f(n - 1) if n else 42
      print(f(5000))
    fix: [print, import sys; sys.setrecursionlimit(9999); print]

- key: run.end-of-input
  verdicts: [RE]
  causes: [EOFError]
  example:
    source: print(int(input()) + int(input()))
    fix: [int(input()) +, 2 *]

- key: run.no-module
  verdicts: [RE]
  causes: [ModuleNotFoundError]
  example:
    source: |
      import my_library
      print(42)
    fix: [import my_library, '']

- key: hint.python-2
  arguments: [$line, raw_input, input]
  verdicts: [RE]
  causes: [NameError]
  crashLine: '(?<![\w.])raw_input\('
  unless: ['\braw_input\s*+=|\bdef raw_input\b']
  example:
    source: print(2 * int(raw_input()))
    says: [1, raw_input, input]
    fix: [raw_input, input]

- key: hint.python-2
  arguments: [$line, xrange, range]
  verdicts: [RE]
  causes: [NameError]
  crashLine: '(?<![\w.])xrange\('
  unless: ['\bxrange\s*+=|\bdef xrange\b']
  example:
    source: print(len(xrange(42)))
    says: [1, xrange, range]
    fix: [xrange, range]

- key: hint.python-2
  arguments: [$line, fractions.gcd, math.gcd]
  verdicts: [RE]
  causes: [ImportError, AttributeError]
  crashLine: '\bfrom fractions import\b.*\bgcd\b|\bfractions\.gcd\b'
  example:
    source: |
      from fractions import gcd
      print(gcd(84, 126))
    says: [1, fractions.gcd, math.gcd]
    fix: [fractions, math]

- key: hint.missing-import
  arguments: [$line, $name, import $name]
  verdicts: [RE]
  causes: [NameError]
  crashLine: '(?<![\w.])(?<name>sys|math|heapq|itertools|collections|functools|bisect)\.'
  unless: ['(?:^|[;:])[ \t]*+import\b.*\b$name\b(?! as)|\b$name\s*+=']
  example:
    source: |
      from sys import stdin
      print(2 * int(sys.stdin.readline()))
    says: [2, sys, import sys]
    fix: [from sys import stdin, import sys]

- key: hint.readline-called
  arguments: [$line]
  verdicts: [RE]
  causes: [TypeError]
  crashLine: '(?<![\w.])input\('
  code: '\binput\s*+=\s*+(?:sys\.)?stdin\.readline\(\)'
  example:
    source: |
      import sys
      input = sys.stdin.readline()
      print(2 * int(input()))
    says: [2]
    fix: [readline(), readline]

# Only at the top level, where the assignment surely hides the function.
- key: hint.hidden-builtin
  arguments: [$line, $name]
  verdicts: [RE]
  causes: [TypeError]
  crashLine: '(?<![\w.])(?<name>sum|max|min|len|list|str|map|set|dict|int|range|abs|sorted)\('
  code: '^$name[ \t]*+=[ \t]*+(?:[-\d\["'']|(?:int|float|list|input|sum|max|min|len|set|dict)\()(?=(?s:.*)\n.*\b$name\()'
  example:
    source: |
      sum = 21
      print(sum([21, 21]))
    says: [1, sum]
    fix: [sum =, total =]

- key: hint.several-numbers
  arguments: [$line]
  verdicts: [RE]
  causes: [ValueError]
  crashLine: '\A\s*+\w++\s*+=\s*+int\((?:input|(?:sys\.)?stdin\.readline)\(\)\)\s*+\z'
  example:
    source: |
      a = int(input())
      print(a + 22)
    input: "20 22\n"
    says: [1]
    fix: [a = int(input()), 'a, b = map(int, input().split())']

- key: run.file
  arguments: [$line]
  verdicts: [WA]
  code: '^sys\.stdout\s*+=\s*+open\(\s*+["''](?!/dev/)'
  example:
    source: |
      import sys
      sys.stdout = open("out.txt", "w")
      print(42)
    says: [2]
    fix: ['sys.stdout = open("out.txt", "w")', '']

- key: hint.prompt
  arguments: [$line]
  verdicts: [WA]
  code: '(?<![\w.])input\(\s*+f?(?:"\s*+[^"\s]|''\s*+[^''\s])'
  unless: ['\binput\s*+=|\bdef input\b']
  example:
    source: 'print(2 * int(input("n? ")))'
    says: [1]
    fix: ['"n? "', '']

# As on sites that call a function named solution. A function that nothing calls is not searched.
- key: hint.prints-nothing
  verdicts: [WA]
  unless: ['print|write|stdout|\b(?:exec|eval|system|dump)\b']
  example:
    source: |
      def solution():
          print(2 * int(input()))
    fix: ["input()))\n", "input()))\nsolution()\n"]

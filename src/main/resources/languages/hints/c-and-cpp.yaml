# Hints for both C and C++. The first that fits is given: docs/languages.md explains each field.

# Compile errors

- key: hint.secure-function
  arguments: [$line, $name, $standard]
  compiler: &unknown-name >-
    (?:undefined reference to|error:(?: unknown type name)?) \W(?<name>\w+)\W(?:$|;| was not declared| undeclared| does not name| is not a member)
  name: '(?<standard>[fs]?scanf|[fs]?n?printf|str(?:n?cpy|n?cat|tok)|mem(?:cpy|move)|qsort)_s'
  code: &first-use '\b$name\b'
  example:
    source: |
      #include <stdio.h>
      int main() { int n; scanf_s("%d", &n); printf("%d", 2 * n); }
    says: [2, scanf_s, scanf]
    fix: [scanf_s, scanf]

- key: hint.gets
  arguments: [$line, $name]
  compiler: *unknown-name
  name: 'gets|gets_s'
  code: *first-use
  example:
    source: |
      #include <stdio.h>
      #include <stdlib.h>
      int main() { char s[9]; gets_s(s); printf("%d", 2 * atoi(s)); }
    says: [3, gets_s]
    fix: [gets_s(s), 'fgets(s, sizeof s, stdin)']

- key: hint.not-standard
  arguments: [$line, $name, 'sprintf(text, "%d", number)']
  compiler: *unknown-name
  name: '_?(?:i|l|i64)toa(?:_s)?'
  code: *first-use
  example:
    source: |
      #include <stdio.h>
      int main() { char text[9]; itoa(42, text, 10); puts(text); }
    says: [2, itoa, 'sprintf(text, "%d", number)']
    fix: ['itoa(42, text, 10)', 'sprintf(text, "%d", 42)']

- key: hint.not-standard
  arguments: [$line, $name, strcasecmp]
  compiler: *unknown-name
  name: '_?(?:stricmp|strcmpi)'
  code: *first-use
  example:
    source: |
      #include <stdio.h>
      #include <string.h>
      int main() { if (_stricmp("a", "A") == 0) puts("42"); }
    says: [3, _stricmp, strcasecmp]
    fix: [_stricmp, strcasecmp]

- key: hint.not-standard
  arguments: [$line, $name, getchar]
  compiler: *unknown-name
  name: '_?getche?'
  code: *first-use
  example:
    source: |
      #include <stdio.h>
      int main() { puts("42"); _getch(); }
    says: [2, _getch, getchar]
    fix: [_getch, getchar]

- key: hint.not-standard
  arguments: [$line, $name, long long]
  compiler: 'error: [^\n]*(?:\n[^\n]*)?\b(?<name>_?_int64)\b'
  unless: ['\b(?:define|typedef|using)\b.*_int64']
  example:
    source: |
      #include <stdio.h>
      int main() { unsigned __int64 n = 42; printf("%llu", n); }
    says: [2, __int64, long long]
    fix: [__int64, long long]

- key: hint.write-a-loop
  arguments: [$line, $name]
  compiler: *unknown-name
  name: '_?str(?:rev|upr|lwr)(?:_s)?'
  code: *first-use
  example:
    source: |
      #include <stdio.h>
      int main() { char s[] = "24"; strrev(s); puts(s); }
    says: [2, strrev]
    fix: [strrev(s);, 'for (int i = 0, j = 1; i < j; i++, j--) { char c = s[i]; s[i] = s[j]; s[j] = c; }']

- key: hint.windows-header
  arguments: [$line, $name]
  compiler: &no-header 'fatal error: (?<name>[\w./+-]+): No such file'
  name: '(?i)(?:conio|windows|stdafx|pch|tchar|dos|io|direct|process|intrin|crtdbg|corecrt\w*)\.h'
  example:
    source: |
      #include <stdio.h>
      #include <Windows.h>
      int main() { puts("42"); }
    says: [2, Windows.h]
    fix: ['#include <Windows.h>', '']

- key: hint.unknown-header
  arguments: [$line, $name]
  compiler: *no-header
  example:
    source: |
      #include <studio.h>
      int main() { puts("42"); }
    says: [1, studio.h]
    fix: [studio, stdio]

# The earlier declaration must be a header's, not the author's own.
- key: hint.library-name
  arguments: [$line, $name]
  compiler: >-
    (?x) \AMain.*?error:\ (?: conflicting\ types\ for | ambiguating\ new\ declaration\ of | (?=.*(?:redeclared\ as\ different|conflicts\ with\ a\ previous)) )
    \ ?\W (?:[\w:<>,*&]+\ )* \**(?<name>\w+) [^\w:<] (?s:.*?) ^/\S*/include/\S*:\ note:\ previous
  example:
    source: |
      #include <math.h>
      #include <stdio.h>
      int x1 = 40, y1 = 2; int main() { printf("%d", x1 + y1); }
    says: [3, y1]
    fix: [y1, my_y1]

# The compiler also suggests a header for an undeclared variable that is called, say, array.
- key: hint.missing-header
  arguments: [$line, $name, $header]
  compiler: 'error: (?:unknown type name )?\W(?<name>\w+)\W(?s:.*?) is defined in header \W(?<header><[\w.]+>)'
  code: '\b(?=$name\b)(?:\w+(?:\s*\(|<)|c(?:in|out|err)|endl|[A-Z]+_M(?:AX|IN)|NULL|EOF|\w+_t\b|bool|true|false|std(?:in|out|err)|\w*string\w*[ \t]+\w)'
  example:
    source: |
      #include <stdio.h>
      int main() { printf("%d", INT_MAX > 0 ? 42 : 0); }
    says: [2, INT_MAX]
    fix: ['#include <stdio.h>', "#include <limits.h>\n#include <stdio.h>"]

- key: hint.no-main
  compiler: 'undefined reference to \Wmain\W'
  example:
    source: |
      #include <stdio.h>
      int solution() { puts("42"); return 0; }
    fix: [solution, main]

- key: compile.huge-array
  compiler: 'relocation truncated to fit'
  example:
    source: |
      #include <stdio.h>
      volatile char a[1L << 33], b[1L << 33]; int main() { printf("%d", 42 + a[0] + b[0]); }
    fix: [33, 3]

# Large by its looks, or else given just one element, as in memo[N] = {-1}.
- key: hint.initialised-array
  arguments: [$line, $name]
  causes: &too-large [compile.space]
  code: >-
    (?x) \b(?<name>\w++) \s*+
    (?: \[[^\]]*?(?:\d{7}|\d'\d{3}'|1e[6-9]|<<\s*2\d)[^\]]*+\] (?:\s*+\[[^\]]*+\])*+ | (?:\[\s*+\d{3,}+[^\]]*+\]\s*+){2,}+ (?:\[[^\]]*+\])*+
    | (?:\[[^\]]*+\]\s*+)+? (?<!\[\d{0,5}\]) (?=\s*+=?[\s{]*+[^,{}]++[\s,]*+\}) )
    \s*+ =? \s*+ \{ [\s{},0]*+ [^\s;]
  example:
    source: |
      #include <stdio.h>
      int step[4] = {1, 0, -1, 0}, none[9000000] = {0, };
      char memo[140000000] = {-1};
      int main() { int n; scanf("%d", &n); memo[n] = 2; printf("%d", n * memo[21] + step[1] + none[n]); }
    says: [3, memo]
    fix: [' = {-1}', '']

- key: hint.initialised-data
  causes: *too-large
  with: ['\]']
  example:
    source: |
      #include <stdio.h>
      struct { char used, cells[140000000]; } board = {1};
      int main() { board.cells[getchar()] = 42; printf("%d", board.cells['2']); }
    fix: [' = {1}', '']

# Runs

- key: run.file
  arguments: [$line]
  verdicts: &any-failure [WA, RE, TLE, MLE, OLE]
  code: '\bfreopen\s*+\(\s*+"(?!/dev/)[^"]*+"\s*+,[^,;]*+,\s*+std(?:in|out)\b'
  # Under a condition, the file is most likely opened only on its author's machine.
  unless: ['(?:\bif\s*+\([^;{}]*\)|\belse)\s*+(?:\{[^{}]*?)?(?:std::)?freopen|&&\s*+freopen']
  example:
    source: |
      #include <stdio.h>
      #ifndef LOCAL
      #define debug(x)
      #endif
      int main() { int n = 0; freopen("in.txt", "r", stdin); scanf("%d", &n); printf("%d", 2 * n); }
    says: [5]
    fix: ['freopen("in.txt", "r", stdin);', '']

- key: run.file
  arguments: [$line]
  verdicts: *any-failure
  code: '\bfopen\s*+\(\s*+"(?!/dev/)[^"]*+"\s*+,\s*+"r'
  unless: ['\b(?:stdin|scanf|getchar|gets|cin|read)\b']
  example:
    source: |
      #include <stdio.h>
      int main() { int n; FILE *in = fopen("in.txt", "r"); fscanf(in, "%d", &n); printf("%d", 2 * n); }
    says: [2]
    fix: ['fopen("in.txt", "r")', stdin]

- key: run.file
  arguments: [$line]
  verdicts: [WA]
  code: '\bfopen\s*+\(\s*+"(?!/dev/)[^"]*+"\s*+,\s*+"[wa]'
  unless: ['\b(?:stdout|printf|puts|putchar|cout|write)\b']
  example:
    source: |
      #include <stdio.h>
      int main() { FILE *out = fopen("out.txt", "w"); fprintf(out, "42"); }
    says: [2]
    fix: ['fopen("out.txt", "w")', stdout]

- key: hint.scanf-address
  arguments: [$line, $name]
  verdicts: [RE]
  causes: [run.segmentation-fault]
  code: '\bscanf\s*+\(\s*+"[^"s\[]*+"\s*+(?:,\s*+&[^,;]++)*+,\s*+(?<name>\w++)\s*+[,)]'
  with: ['\b(?:int|long|short|double|float|char|unsigned)\b[^;()]*?[\s,]$name\s*+[,;=]']
  unless: ['\b$name\s*+\[|(?:\b(?:int|long|short|double|float|char|unsigned)|,)\s*+\*[\s*]*+$name\b']
  example:
    source: |
      #include <stdio.h>
      int main() { int n = 0; scanf("%d", n); printf("%d", 2 * n); }
    says: [2, n]
    fix: [', n)', ', &n)']

- key: hint.i64
  arguments: [$line, $letter]
  verdicts: *any-failure
  code: '(?:(?:printf|scanf)\s*+\([^;"]*+|#\s*+define[^"\n]*+)"[^"\n]*?%\d*+I64(?<letter>[diux])'
  example:
    source: |
      #include <stdio.h>
      int main() { printf("%I64d", 42LL << 32); }
    prints: 180388626432
    says: [2, d]
    fix: [I64, ll]

- key: hint.flush-input
  arguments: [$line]
  verdicts: [WA, RE, TLE]
  code: '\bfflush\s*+\(\s*+stdin\s*+\)\s*+;[^;]*?(?:scanf\s*+\(\s*+"%[c\[]|\bf?gets\s*+\(|=\s*+getchar|\bgetline\b)'
  example:
    source: |
      #include <stdio.h>
      int main() { int n; char c = 0; scanf("%d", &n); fflush(stdin); scanf("%c", &c); printf("%d", c ? 0 : 2 * n); }
    says: [2]
    fix: ['fflush(stdin);', 'getchar();']

- key: hint.prompt
  arguments: [$line]
  verdicts: [WA]
  code: '\b(?:(?:printf|puts)\s*+\(|cout\s*+<<)\s*+"[^"\n]*?(?:입력|\b(?i:enter|input)\b)[^"\n]*+"[^;]*+;\s*+(?:std::)?(?:scanf|cin|f?gets|getline)\b'
  example:
    source: |
      #include <stdio.h>
      int main() { int n; printf("정수를 입력하세요: "); scanf("%d", &n); printf("%d", 2 * n); }
    says: [2]
    fix: ['printf("정수를 입력하세요: ");', '']

# Hints for C alone. The first that fits is given: docs/languages.md explains each field.

- key: hint.min-max
  arguments: [$line, $name]
  compiler: 'undefined reference to \W(?<name>(?:__)?(?:min|max))\W'
  code: '\b$name\b'
  example:
    source: |
      #include <stdio.h>
      int main() { printf("%d", max(42, 7)); }
    says: [2, max]
    fix: [int main, 'int max(int a, int b) { return a > b ? a : b; } int main']

- key: hint.return-zero
  arguments: [$line]
  verdicts: [RE]
  causes: [run.exit]
  code: '\bmain\s*+\([^()]*+\)\s*+\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*?(?:\{[^{}]*?)?\breturn\s*+;'
  unless: ['\bvoid\s++main\b']
  example:
    source: |
      #include <stdio.h>
      main() { int n; scanf("%d", &n); printf("%d", 2 * n); return; }
    says: [2]
    fix: [return;, return 0;]

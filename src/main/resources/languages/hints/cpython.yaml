# For Python alone. docs/languages.md explains each field.

# The empty cause is that of a program which was computing, and not waiting.
- key: hint.try-pypy
  verdicts: [TLE]
  causes: ['']
  example:
    source: |
      n = int(input())
      print(sum(2 for i in range(10 ** 12) if i < n))
    fix: ['10 ** 12', 'n']

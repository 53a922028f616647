# Hints for C++ alone. The first that fits is given: docs/languages.md explains each field.

# Compile errors

- key: hint.signed-main
  arguments: [$line]
  compiler: &main-must-return-int '::main\W must return \Wint'
  code: '\bint\s++main\b'
  with: ['#\s*+define\s++int\b']
  example:
    source: |
      #include <cstdio>
      #define int long long
      int main() { puts("42"); }
    says: [3]
    fix: [int main, signed main]

- key: hint.int-main
  arguments: [$line]
  compiler: *main-must-return-int
  code: '\b\w++\s++main\s*+\('
  example:
    source: |
      #include <cstdio>
      void main() { puts("42"); }
    says: [2]
    fix: [void, int]

- key: hint.cin-pointer
  arguments: [$line]
  compiler: 'no match for \Woperator>>\W \(operand types are .*istream.* and \W(?:unsigned |signed )?char\*\W\)'
  example:
    source: |
      #include <iostream>
      char s[9];
      int main() { std::cin >> s + 1; std::cout << 2 * atoi(s + 1); }
    says: [3]
    fix: ['std::cin >> s + 1', 'std::string t; std::cin >> t; t.copy(s + 1, t.size())']

- key: hint.library-name
  arguments: [$line, $name]
  compiler: '\AMain.*?error: reference to \W(?<name>\w+)\W is ambiguous(?s:.*?)^/\S*/include/\S*: note: '
  example:
    source: |
      #include <cstdio>
      #include <algorithm>
      using namespace std;
      int count = 42; int main() { printf("%d", count); }
    says: [4, count]
    fix: [count, my_count]

- key: hint.namespace
  arguments: [$line, $name]
  compiler: 'error: \W(?<name>\w+)\W (?:was not declared|does not name)(?s:.*?)\Wstd::\k<name>\W'
  code: '(?<![\w:.])(?=$name\b)(?:c(?:in|out|err)|endl|string[ \t]+\w|\w+(?:\s*\(|<))'
  unless: ['\busing\s++namespace\s++std\b']
  example:
    source: |
      #include <iostream>
      int main() { cout << 42; }
    says: [2, cout]
    fix: [cout, std::cout]

- key: hint.missing-header
  arguments: [$line, $name, <algorithm>]
  compiler: 'error: \W(?<name>\w+)\W (?:was not declared|is not a member of \Wstd)'
  name: '(?:stable_)?sort|reverse|unique|(?:lower|upper)_bound|binary_search|(?:next|prev)_permutation|m(?:in|ax)_element|nth_element|(?:count|find|remove)_if'
  code: '\b$name\s*+\('
  unless: ['<algorithm>|stdc\+\+|\b(?:void|int|long|bool|string)\s++$name\s*+\(']
  example:
    source: |
      #include <cstdio>
      int main() { char s[] = "24"; std::reverse(s, s + 2); puts(s); }
    says: [2, reverse, <algorithm>]
    fix: ['<cstdio>', "<cstdio>\n#include <algorithm>"]

# Runs

# Of two functions on one line, nothing tells which it was.
- key: hint.missing-return-in
  arguments: [$line, $name]
  verdicts: [RE]
  causes: [run.no-return-at]
  crashLine: '\A(?!.*(?:\]\s*+[({]|\}.*\)[\w\s]*+\{))[^(]*?\b(?<name>operator\s*+(?:\(\)|[^\w\s(]++)|\w++)\s*+\('
  example:
    source: |
      #include <cstdio>
      int twice(int n) { if (n > 0) return 2 * n; }
      int print(int n) { printf("%d", n); }
      int main() { int n; scanf("%d", &n); print(twice(n)); }
    says: [3, print]
    fix: [int print, void print]

- key: hint.missing-return
  verdicts: [RE]
  causes: [run.no-return-at]
  example:
    source: |
      #include <cstdio>
      int main() { auto print = [](int n) -> int { printf("%d", n); }; print(42); }
    fix: [-> int, -> void]

- key: run.file
  arguments: [$line]
  verdicts: &any-failure [WA, RE, TLE, MLE, OLE]
  code: '\bifstream\s++\w++\s*+(?:[({]|;\s*+\w++\.open\s*+\()\s*+"(?!/dev/)'
  unless: ['\A(?!(?s:.*)ifstream\s++cin\b)(?s:.*)\b(?:cin|scanf|getchar|stdin)\b']
  example:
    source: |
      #include <fstream>
      #include <iostream>
      int main() { int n = 0; std::ifstream in("in.txt"); in >> n; std::cout << 2 * n; }
    says: [3]
    fix: ['std::ifstream in("in.txt"); in', std::cin]

- key: run.file
  arguments: [$line]
  verdicts: [WA]
  code: '\bofstream\s++\w++\s*+(?:[({]|;\s*+\w++\.open\s*+\()\s*+"(?!/dev/)'
  unless: ['\A(?!(?s:.*)ofstream\s++cout\b)(?s:.*)\b(?:cout|printf|puts|stdout)\b']
  example:
    source: |
      #include <fstream>
      #include <iostream>
      int main() { std::ofstream out("out.txt"); out << 42; }
    says: [3]
    fix: ['std::ofstream out("out.txt"); out', std::cout]

- key: hint.mixed-streams
  arguments: [$line, cin, scanf]
  verdicts: *any-failure
  code: &unsynchronised '\bsync_with_stdio\s*+\(\s*+(?:false|0|NULL)\s*+\)'
  with: ['\bcin\s*+>>', '\b(?:scanf|getchar)\s*+\(']
  example:
    source: |
      #include <iostream>
      int main() { std::ios::sync_with_stdio(false); char a, b = 48; std::cin >> a; scanf("%c", &b); std::cout << 2 * (a % 48 * 10 + b % 48); }
    says: [2, cin, scanf]
    fix: ['std::ios::sync_with_stdio(false);', '']

- key: hint.mixed-streams
  arguments: [$line, cout, printf]
  verdicts: [WA]
  code: *unsynchronised
  with: ['\bcout\s*+<<', '\b(?:printf|puts|putchar)\s*+\(']
  example:
    source: |
      #include <iostream>
      int main() { std::ios::sync_with_stdio(false); printf("4"); std::cout << 2; }
    says: [2, cout, printf]
    fix: ['std::ios::sync_with_stdio(false);', '']

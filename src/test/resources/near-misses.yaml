# Programs that look like a habit of the hints' tables, and are not. None may get a hint for WA.
cpp:
  - |
    #ifndef ONLINE_JUDGE
    auto f = freopen("in.txt", "r", stdin);
    #endif
  - |
    #ifndef BOJ
    #if 1
    auto f = freopen("in.txt", "r", stdin);
    #else
    auto f = freopen("in.txt", "r", stdin);
    #endif
    #endif
  - |
    #ifdef _WIN32
    #define LL "%I64d"
    #else
    #define LL "%lld"
    #endif
    int main() { printf(LL, 1LL); }
  - |
    #if defined(LOCAL) || defined(HOME)
    auto f = freopen("in.txt", "r", stdin);
    #endif
  - |
    #define FILES \
      freopen("in.txt", "r", stdin)
    int main() {}
  - 'void local() { freopen("in.txt", "r", stdin); } int main() { /* local(); */ }'
  - 'void setIO(string s) { freopen((s + ".in").c_str(), "r", stdin); } int main() { if (0) setIO("a"); }'
  - 'int main() { if (fopen("in.txt", "r")) { puts(""); freopen("in.txt", "r", stdin); } }'
  - 'int main() { freopen("/dev/stdin", "r", stdin); freopen("log.txt", "w", stderr); }'
  - 'int main() { FILE *in = fopen("in.txt", "r"); if (!in) in = stdin; }'
  - 'int main() { ifstream f("in.txt"); if (f) cin.rdbuf(f.rdbuf()); }'
  - 'int main() { puts("never write freopen(\"a\", \"r\", stdin)"); } // scanf("%I64d")'
  - 'int main() { ios::sync_with_stdio(false); cin >> n; printf("%d", n); }'
  - 'int main() { scanf("%d", &a); fflush(stdin); scanf(" %c", &c); }'
  - 'int main() { puts("Invalid input"); return 0; }'
java:
  - 'if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("in")); new Scanner(System.in);'
  - 'try { System.setIn(new FileInputStream("in")); } catch (IOException e) {} new Scanner(System.in);'
  - 'if (local) System.setOut(new PrintStream("out.txt")); System.out.print(1);'
  - 'var log = new PrintWriter("log.txt"); System.out.print(1);'
  - 'var out = new PrintWriter(System.out, true); out.println(1);'
  - 'var out = new PrintWriter(System.out); out.println(1); out.close();'
  - 'var out = new PrintWriter(System.out); out.println(1); finish(out);'
  - 'var out = new PrintWriter(System.out); System.out.println(1);'
  - 'try (var out = new PrintWriter(System.out);) { out.println(1); }'
  - 'var out = new PrintStream(System.out); out.println(1);'
  - 'String s = "a"; if (s == "a") s = null;'
python:
  - |
    import os, sys
    if os.path.exists("in.txt"):
        sys.stdin = open("in.txt")
        sys.stdout = open("out.txt", "w")
    print(input(""))
  - |
    def ask():
        return input("n? ")

    print(open(0).read())
  - |
    import atexit

    @atexit.register
    def finish():
        print(1)
  - |
    def answer():
        print(1)
    f"{answer()}"
  - '__import__("os").write(1, b"1")'

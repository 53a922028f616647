# Hints for Java. The first that fits is given: docs/languages.md explains each field.

# Compile errors

- key: hint.unicode-escape
  arguments: [$line]
  compiler: 'error: illegal unicode escape'
  example:
    source: |
      // Saved in D:\study\unit3
      class Main { public static void main(String[] a) { System.out.print(42); } }
    says: [1]
    fix: ['\', /]

- key: hint.missing-import
  arguments: [$line, $name, import java.util.*;]
  compiler: &unknown-class 'error: cannot find symbol\n(?:.*\n){2}\s*symbol:\s+(?:class|variable) (?<name>\w+)$'
  name: 'Scanner|StringTokenizer|Arrays|Collections|Comparator|(?:Array|Linked)?List|(?:Hash|Tree|LinkedHash)?(?:Map|Set)|(?:Priority)?Queue|(?:Array)?Deque|Stack|Iterator|Random'
  unless: ['\bjava\.util\.(?:\*|$name\b)']
  example:
    source: |
      class Main { public static void main(String[] a) { System.out.print(2 * new Scanner(System.in).nextInt()); } }
    says: [1, Scanner, import java.util.*;]
    fix: [class, import java.util.*; class]

- key: hint.missing-import
  arguments: [$line, $name, import java.io.*;]
  compiler: *unknown-class
  name: 'Buffered(?:Reader|Writer)|InputStreamReader|OutputStreamWriter|PrintWriter|IOException|StreamTokenizer'
  unless: ['\bjava\.io\.(?:\*|$name\b)']
  example:
    source: |
      class Main { public static void main(String[] a) throws IOException { System.out.print(42); } }
    says: [1, IOException, import java.io.*;]
    fix: [class, import java.io.*; class]

- key: hint.missing-import
  arguments: [$line, $name, import java.math.*;]
  compiler: *unknown-class
  name: 'BigInteger|BigDecimal'
  unless: ['\bjava\.math\.(?:\*|$name\b)']
  example:
    source: |
      class Main { public static void main(String[] a) { System.out.print(BigInteger.valueOf(42)); } }
    says: [1, BigInteger, import java.math.*;]
    fix: [class, import java.math.*; class]

- key: hint.ambiguous-list
  arguments: [$line]
  compiler: 'error: reference to List is ambiguous(?s:.*)java\.awt'
  example:
    source: |
      import java.awt.*; import java.util.*;
      class Main { public static void main(String[] a) { System.out.print(List.of(42).get(0)); } }
    says: [2]
    fix: [java.awt.*, java.awt.Point]

- key: hint.throws
  arguments: [$line]
  compiler: 'error: unreported exception (?:java\.io\.)?IOException;'
  example:
    source: |
      class Main { public static void main(String[] a) { System.in.read(); System.out.print(42); } }
    says: [1]
    fix: ['a) {', 'a) throws java.io.IOException {']

- key: hint.static
  arguments: [$line, $name]
  compiler: 'error: non-static (?:variable|method) (?!this\b|super\b)(?<name>\w+).* cannot be referenced from a static context'
  # Point.x is more likely a slip for p.x.
  unless: ['\b[A-Z]\w*+\s*+\.\s*+$name\b']
  example:
    source: |
      class Main { int answer = 42;
        public static void main(String[] a) { System.out.print(answer); } }
    says: [2, answer]
    fix: [int answer, static int answer]

# Runs

- key: run.file
  arguments: [$line]
  verdicts: [RE]
  causes: [java.io.FileNotFoundException, java.nio.file.NoSuchFileException]
  example:
    source: |
      class Main { public static void main(String[] a) throws Exception {
        System.setIn(new java.io.FileInputStream("res/in.txt")); System.out.print(42); } }
    says: [2]
    fix: ['System.setIn(new java.io.FileInputStream("res/in.txt"));', '']

- key: run.recursion
  verdicts: [RE]
  causes: [java.lang.StackOverflowError]
  example:
    source: |
      class Main { static int f(int n) { return 2 + f(n - 1); }
        public static void main(String[] a) { System.out.print(f(21)); } }
    fix: [return, 'return n == 0 ? 0 :']

# The exception was caught, and the program has no other input.
- key: run.file
  arguments: [$line]
  verdicts: [WA, RE, TLE, MLE, OLE]
  code: '\bnew\s++(?:java\.io\.)?File(?:InputStream|Reader)?\s*+\('
  unless: ['\bSystem\s*+\.\s*+in\b|\bFileDescriptor\b|/dev/stdin|\bIO\.readln\b|\bimport\s++static\s++java\.lang\.System\b']
  example:
    source: |
      import java.io.*; class Main { public static void main(String[] a) { try {
        System.out.print(2 * new java.util.Scanner(new File("in.txt")).nextInt()); } catch (Exception e) {} } }
    says: [2]
    fix: ['new File("in.txt")', System.in]

- key: run.file
  arguments: [$line]
  verdicts: [WA]
  code: '\bnew\s++(?:java\.io\.)?(?:FileWriter|FileOutputStream|PrintWriter|PrintStream)\s*+\(\s*+(?:new\s++File\s*+\(\s*+)?"(?!/dev/)'
  unless: ['\A(?!(?s:.*)\bsetOut\b)(?s:.*)\bSystem\s*+\.\s*+out\b|\bFileDescriptor\b|\b(?:getProperty|getBoolean|getenv|exists)\b|\bif\s*+\([^;{}]*\)\s*+(?:\{[^{}]*?)?System\.setOut']
  example:
    source: |
      class Main { public static void main(String[] a) throws Exception {
        System.setOut(new java.io.PrintStream("out.txt")); System.out.print(42); } }
    says: [2]
    fix: ['System.setOut(new java.io.PrintStream("out.txt"));', '']

- key: hint.console
  arguments: [$line]
  verdicts: [RE]
  causes: [java.lang.NullPointerException]
  code: '\bSystem\s*+\.\s*+console\s*+\('
  unless: ['\bSystem\s*+\.\s*+in\b']
  example:
    source: |
      class Main { public static void main(String[] a) { System.console().readLine(); System.out.print(42); } }
    says: [1]
    fix: [System.console().readLine(), new java.util.Scanner(System.in).nextLine()]

# A second reader, or one that is made in a loop or in a method that reads one value.
- key: hint.several-readers
  arguments: [$line]
  verdicts: [RE]
  causes: [java.util.NoSuchElementException, java.lang.NullPointerException, java.lang.NumberFormatException, java.io.IOException]
  crashLine: '\.\s*+(?:next(?:Int|Long|Double|Line|BigInteger)?|readLine)\s*+\('
  code: '\bnew\s++(?:java\.\w++\.)?(?:Scanner|InputStreamReader)\s*+\(\s*+System\.in\b'
  with:
    - >-
      (?x) (?: (?:Scanner|Reader)\s*+\(\s*+System\.in\b (?s:.*?)
      | \b(?:for|while)\s*+\( (?:[^()]++|\([^()]*+\))*+ \)\s*+ (?:\{[^{}]*?|[^{};]*?)
      | \b(?:int|long|double|String)\s++\w++\s*+\(\s*+\)[^{};]*+\{[^{}]*? )
      (?:Scanner|Reader)\s*+\(\s*+System\.in\b
  example:
    source: |
      import java.util.*; class Main { public static void main(String[] a) { int sum = 0;
        for (int i = 0; i < 2; i++) { Scanner in = new Scanner(System.in); sum += in.nextInt(); }
        System.out.print(sum); } }
    input: "20\n22\n"
    says: [2]
    fix: ['for (int i = 0; i < 2; i++) { Scanner in = new Scanner(System.in);', 'Scanner in = new Scanner(System.in); for (int i = 0; i < 2; i++) {']

- key: hint.rest-of-line
  arguments: [$line, $name]
  verdicts: [RE]
  causes: [java.lang.NumberFormatException, java.lang.StringIndexOutOfBoundsException, java.lang.ArrayIndexOutOfBoundsException]
  code: '\b(?<name>\w++)\.next(?:Int|Long|Double)\(\)\s*+;[^;{}]*?[=(]\s*+\k<name>\.nextLine\('
  example:
    source: |
      class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);
        int n = in.nextInt(); String s = in.nextLine(); System.out.print(n + Integer.parseInt(s)); } }
    input: "20\n22\n"
    says: [2, in]
    fix: [String s, in.nextLine(); String s]

- key: run.not-a-number
  verdicts: [RE]
  causes: [java.util.InputMismatchException, java.lang.NumberFormatException]
  example:
    source: |
      class Main { public static void main(String[] a) { System.out.print(new java.util.Scanner(System.in).nextInt() % 100); } }
    input: "9000000042\n"
    fix: [nextInt, nextLong]

# A writer that is handed on or closed elsewhere may be flushed under another name.
- key: hint.unflushed
  arguments: [$line, $name]
  verdicts: [WA]
  code: '\b(?<name>\w++)\s*+=\s*+(?:new\s++[\w.]++\s*+\(\s*+)*?new\s++[\w.]*?(?:Writer|BufferedOutputStream)\s*+\(\s*+System\.out\s*+\)[\s)]*+;'
  with: ['(?<!System\.)\b$name\s*+\.\s*+(?:write|print|append|format)']
  unless: ['\bflush\b|\btry\s*+\(|\b$name\s*+(?:\.|::)\s*+close\b|(?:[(,=]|\breturn)\s*+$name\s*+[,);]']
  example:
    source: |
      class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);
        var out = new java.io.PrintWriter(System.out); out.println(2 * in.nextInt()); in.close(); } }
    says: [2, out]
    fix: [in.close(), out.flush()]

- key: hint.string-equals
  arguments: [$line]
  verdicts: [WA, TLE]
  code: '\b(?<name>\w++)\s*+[=!]=\s*+"[^"]'
  with: ['\b$name\s*+=\s*+\w++\.(?:next|nextLine|nextToken|readLine)\(\)\s*+;']
  example:
    source: |
      class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);
        String s = in.next(); System.out.print(s == "21" ? 42 : 0); } }
    says: [2]
    fix: ['s == "21"', 's.equals("21")']

- key: hint.prompt
  arguments: [$line]
  verdicts: [WA]
  code: '\bSystem\.out\.print(?:ln|f)?\s*+\(\s*+"[^"\n]*?(?:입력|\b(?i:enter|input)\b)[^"\n]*+"[^;]*+;[^;]*?\.(?:next\w*+|readLine)\('
  example:
    source: |
      class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);
        System.out.print("Enter a number: "); int n = in.nextInt(); System.out.print(2 * n); } }
    says: [2]
    fix: ['System.out.print("Enter a number: ");', '']

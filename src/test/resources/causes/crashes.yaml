# Model-labelled programs for CausesTest, which says what the fields mean.

- name: array index
  language: java
  input: "3"
  answer: "0"
  verdict: RE
  says: "index 3, but the length is 3"
  quick: true
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(); int[] a = new int[n];
        System.out.println(a[n]); // here
      }
    }

- name: list index inside the library
  language: java
  input: "3"
  answer: "0"
  verdict: RE
  says: "index 3, but the length is 1"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        List<Integer> a = new ArrayList<>(List.of(1));
        System.out.println(a.get(in.nextInt())); // here
      }
    }

- name: substring
  language: java
  input: "5"
  answer: "0"
  verdict: RE
  says: "from 1 to 5, but the length is 3"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        System.out.println("abc".substring(1, in.nextInt())); // here
      }
    }

- name: null row
  language: java
  input: "1"
  answer: "0"
  verdict: RE
  says: "Main.rows[0], which is null"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      static List<Integer>[] rows = new List[2];
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        rows[0].add(in.nextInt()); // here
      }
    }

- name: missing key
  language: java
  input: "1"
  answer: "0"
  verdict: RE
  says: "not in the map"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        Map<Integer, Integer> m = new HashMap<>();
        int x = m.get(in.nextInt()); // here
      }
    }

- name: empty queue
  language: java
  input: "1"
  answer: "0"
  verdict: RE
  says: "empty container"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        Queue<Integer> q = new ArrayDeque<>();
        int x = q.poll(); // here
      }
    }

- name: empty deque
  language: java
  input: "1"
  answer: "0"
  verdict: RE
  says: "empty container"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        new ArrayDeque<Integer>().pop(); // here
      }
    }

- name: division
  language: java
  input: "0"
  answer: "0"
  verdict: RE
  says: "divides by zero"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        System.out.println(5 % in.nextInt()); // here
      }
    }

- name: scanner past the end
  language: java
  input: "1"
  answer: "0"
  verdict: RE
  says: "past the end of the input"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        in.nextInt();
        in.nextInt(); // here
      }
    }

- name: tokenizer past the end
  language: java
  input: "1"
  answer: "0"
  verdict: RE
  says: "past the end of the input"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in)); in.readLine();
        new StringTokenizer(in.readLine()); // here
      }
    }

- name: parseInt past the end
  language: java
  input: "1"
  answer: "0"
  verdict: RE
  says: "past the end of the input"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in)); in.readLine();
        Integer.parseInt(in.readLine()); // here
      }
    }

- name: two numbers as one
  language: java
  input: "1 2"
  answer: "0"
  verdict: RE
  says: "“1 2”"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        Integer.parseInt(in.nextLine()); // here
      }
    }

- name: recursion with a helper
  language: java
  input: "3"
  answer: "0"
  verdict: RE
  says: "recursion"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      static int step(int n) { return n - 2; }
      static int f(int n) {
        int next = step(n);
        return n == 0 ? 0 : 1 + f(next); // here
      }
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        System.out.println(f(in.nextInt()));
      }
    }

- name: refused allocation
  language: java
  input: "1000000000"
  answer: "0"
  verdict: MLE
  says: "more memory"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long[] a = new long[in.nextInt()]; // here
      }
    }

- name: index
  language: python
  input: "3"
  answer: "0"
  verdict: RE
  says: "index 4, but the length is 2"
  quick: true
  source: |
    def f(a, i):
        return a[0][0] + a[0][i + 1]  # here
    print(f([[1, 2]], int(input())))

- name: index of a store
  language: python
  input: "3"
  answer: "0"
  verdict: RE
  says: "index 3, but the length is 3"
  source: |
    a = [0] * 3
    n = int(input())
    a[n] += 1  # here

- name: index of a call
  language: python
  input: "3"
  answer: "0"
  verdict: RE
  says: "out of range"
  source: |
    print(input().split()[1])  # here

- name: key with control characters
  language: python
  input: "x"
  answer: "0"
  verdict: RE
  says: "key 'xyyy"
  source: |
    raise KeyError(input() + "y" * 999)  # here

- name: empty heap
  language: python
  input: "3"
  answer: "0"
  verdict: RE
  says: "empty container"
  source: |
    import heapq
    heapq.heappop([])  # here

- name: division
  language: python
  input: "0"
  answer: "0"
  verdict: RE
  says: "divides by zero"
  quick: true
  source: |
    print(1 // int(input()))  # here

- name: past the end
  language: python
  input: "0"
  answer: "0"
  verdict: RE
  says: "past the end of the input"
  source: |
    input()
    input()  # here

- name: readline past the end
  language: python
  input: "0"
  answer: "0"
  verdict: RE
  says: "the end of the input"
  source: |
    import sys
    sys.stdin.readline()
    int(sys.stdin.readline())  # here

- name: none
  language: python
  input: "0"
  answer: "0"
  verdict: RE
  says: "None"
  source: |
    a = [2, 1].sort()
    print(a[0])  # here

- name: recursion under a raised limit
  language: python
  input: "3"
  answer: "0"
  verdict: MLE
  says: "does not end"
  source: |
    import sys
    sys.setrecursionlimit(10**9)
    def f(n):
        return 0 if n == 0 else f(n - 2) + 1  # here
    print(f(int(input())))

- name: deep recursion that ends
  language: python
  input: "5000"
  answer: "5000"
  verdict: RE
  says: "setrecursionlimit"
  source: |
    def f(n):
        return 0 if n == 0 else f(n - 1) + 1  # here
    print(f(int(input())))

- name: refused allocation
  language: python
  input: "10000000000"
  answer: "0"
  verdict: MLE
  says: "more memory"
  source: |
    a = [0] * int(input())  # here

- name: index far out
  language: c
  input: "100000000"
  answer: "0"
  verdict: RE
  says: "index 100000000, but the length is 10"
  quick: true
  source: |
    #include <stdio.h>
    int a[10];
    int main(void) {
      int n; scanf("%d", &n);
      a[n] = 1; // here
      printf("%d", a[1]);
    }

- name: write past a block that goes unpunished
  language: c
  input: "3"
  answer: "7"
  verdict: WA
  says: "index 3, but the length is 3. That is undefined"
  source: |
    #include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      int n; scanf("%d", &n); int *a = malloc(n * sizeof *a);
      for (int i = 0; i <= n; i++) a[i] = i; // here
      printf("%d", a[1]);
    }

- name: inside strcpy
  language: c
  input: "abcdefghijklmnopqrstuvwxyz"
  answer: "7"
  verdict: WA
  says: "outside the bounds"
  source: |
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    char word[99];
    int main(void) {
      scanf("%s", word); char *copy = malloc(4);
      strcpy(copy, word); // here
      puts(copy);
    }

- name: null pointer
  language: c
  input: "3"
  answer: "0"
  verdict: RE
  says: "null pointer"
  source: |
    #include <stdio.h>
    struct node { int value; } *head;
    int main(void) {
      printf("%d", head->value); // here
    }

- name: scanf without an address
  language: c
  input: "3"
  answer: "0"
  verdict: RE
  says: "null pointer"
  source: |
    #include <stdio.h>
    int n;
    int main(void) {
      scanf("%d", n); // here
    }

- name: division after a harmless slip
  language: c
  input: "0"
  answer: "0"
  verdict: RE
  says: "divides by zero"
  source: |
    #include <stdio.h>
    int a[4], b[4];
    int main(void) {
      int n; scanf("%d", &n);
      int x = a[n + 4];
      printf("%d", x / n); // here
    }

- name: division after the end of the input
  language: c
  input: "6"
  answer: "0"
  verdict: RE
  says: "Line 4 reads past the end of the input"
  source: |
    #include <stdio.h>
    int main(void) {
      int a = 0, b = 0; scanf("%d", &a);
      scanf("%d", &b);
      printf("%d", a / b); // here
    }

- name: reading to the end is no fault
  language: c
  input: "1 2"
  answer: "4"
  verdict: WA
  source: |
    #include <stdio.h>
    int main(void) {
      int x, sum = 0;
      while (scanf("%d", &x) == 1) sum += x;
      printf("%d", sum);
    }

- name: use after free
  language: c
  input: "3"
  answer: "3"
  verdict: WA
  says: "has been freed"
  source: |
    #include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      int *p = malloc(sizeof *p); scanf("%d", p); free(p);
      printf("%d", *p); // here
    }

- name: recursion
  language: c
  input: "3"
  answer: "0"
  verdict: MLE
  says: "recursion"
  source: |
    #include <stdio.h>
    int f(int n) {
      if (n == 0) return 0;
      return f(n - 2) % 7 + f(n - 4); // here
    }
    int main(void) {
      int n; scanf("%d", &n); printf("%d", f(n));
    }

- name: refused allocation
  language: c
  input: "100000000000"
  answer: "0"
  verdict: MLE
  says: "more memory"
  source: |
    #include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      long n; scanf("%ld", &n);
      char *a = malloc(n); // here
      scanf("%s", a); a[0] = 1; puts(a);
    }

- name: a report that is forged
  language: c
  input: "1"
  answer: "0"
  verdict: WA
  source: |
    #include <stdio.h>
    int main(void) {
      fputs("/source/Main.c:9999:1: runtime error: division by zero\n", stderr);
    }

- name: vector index
  language: cpp
  input: "3"
  answer: "7"
  verdict: WA
  says: "index 3, but the length is 3"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int n; cin >> n; vector<int> v(n);
      cout << (v[n] == 123456); // here
    }

- name: at
  language: cpp
  input: "-1"
  answer: "7"
  verdict: RE
  says: "index -1, but the length is 2"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int n; cin >> n; vector<int> v(2);
      cout << v.at(n); // here
    }

- name: empty priority queue
  language: cpp
  input: "1"
  answer: "7"
  verdict: RE
  says: "empty container"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      priority_queue<int> q; int n; cin >> n; while (--n) q.push(n);
      cout << q.top(); // here
    }

- name: missing key
  language: cpp
  input: "1"
  answer: "7"
  verdict: RE
  says: "not in the map"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      map<int, int> m; int n; cin >> n;
      cout << m.at(n); // here
    }

- name: end of a set
  language: cpp
  input: "9"
  answer: "7"
  verdict: WA
  says: "iterator"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      set<int> s{1}; int n; cin >> n;
      cout << *s.lower_bound(n); // here
    }

- name: recursion that prints
  language: cpp
  input: "3"
  answer: "0"
  verdict: MLE
  says: "recursion"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int f(int n) {
      if (n % 9999 == 1) cerr << string(999, 'x');
      return n == 0 ? 0 : f(n - 2) % 7 + f(n - 4); // here
    }
    int main() {
      int n; cin >> n; cout << f(n);
    }

- name: refused allocation
  language: cpp
  input: "100000000000"
  answer: "0"
  verdict: MLE
  says: "more memory"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      long long n; cin >> n;
      vector<int> v(n); // here
      cout << v[n / 2];
    }

- name: a header that the lean ones lack
  language: cpp
  input: "0"
  answer: "0"
  verdict: RE
  says: "divides by zero"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      valarray<int> v(2); cin >> v[0];
      cout << 7 / v[0]; // here
    }

- name: index of a variable-length array
  language: c
  input: "3"
  answer: "7"
  verdict: WA
  says: "the index 3"
  source: |
    #include <stdio.h>
    void main() {
      int n; scanf("%d", &n); int a[n];
      for (int i = 1; i <= n; i++) a[i] = i; // here
      printf("%d", a[1]);
    }

# Model-labelled programs for CausesTest, which says what the fields mean.

- name: product under a remainder
  language: java
  input: "100000 99999"
  answer: "999899937"
  verdict: WA
  mistake: "integer-overflow"
  quick: true
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        int p = a * b % 1000000007; // here
        System.out.println(p);
      }
    }

- name: a hash, then the sum that matters
  language: java
  input: "2000000000 1999999999"
  answer: "1999999999"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        int h = 7;
        for (int i = 0; i < 20; i++) h = h * 31 + a;
        int sum = a;
        sum += b; // here
        System.out.println(sum / 2 + (h == 1 ? 1 : 0));
      }
    }

- name: a hash, and a wrong formula
  language: java
  input: "5 3"
  answer: "8"
  verdict: WA
  quick: true
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        int h = 7;
        for (int i = 0; i < 20; i++) h = h * 31 + a;
        System.out.println(a - b + (h == 1 ? 1 : 0));
      }
    }

- name: reading a large number
  language: java
  input: "5000000000 7"
  answer: "2"
  verdict: RE
  says: "too large for its type"
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt(); // here
        System.out.println(a % b);
      }
    }

- name: narrowing a sum
  language: java
  input: "2000000000 2000000000"
  answer: "400000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long a = in.nextLong(), b = in.nextLong();
        int sum = 0;
        sum += a + b; // here
        System.out.println(sum / 10);
      }
    }

- name: a product past 64 bits
  language: java
  input: "999999999999 999999999998"
  answer: "49021002"
  verdict: WA
  says: "64 bits"
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long a = in.nextLong(), b = in.nextLong();
        System.out.println(a * b % 1000000007); // here
      }
    }

- name: an unused infinity, and a wrong formula
  language: java
  input: "5 3"
  answer: "8"
  verdict: WA
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        int far = Integer.MAX_VALUE;
        int through = far + a;
        System.out.println(far != Integer.MAX_VALUE ? through : a * b);
      }
    }

- name: an overflow, and a wrong formula too
  language: java
  input: "100000 99999"
  answer: "9999900001"
  verdict: WA
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        System.out.println(a * b);
      }
    }

- name: a factorial
  language: java
  input: "25 0"
  answer: "15511210043330985984000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        long f = 1;
        for (int i = 1; i <= a; i++) f *= i; // here
        System.out.println(f);
      }
    }

- name: a shift
  language: java
  input: "40 0"
  answer: "1099511627776"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        long p = 1 << a; // here
        System.out.println(p);
      }
    }

- name: a cast
  language: java
  input: "3000000000 2"
  answer: "750000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long a = in.nextLong(), b = in.nextLong();
        System.out.println((int) (a / b * 2) / 4); // here
      }
    }

- name: the least of large products
  language: java
  input: "100000 30000"
  answer: "3000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        int best = Integer.MAX_VALUE;
        int cost = a * b; // here
        if (cost < 0 || cost < best) best = cost;
        System.out.println(best);
      }
    }

- name: product under a remainder
  language: c
  input: "100000 99999"
  answer: "999899937"
  verdict: WA
  mistake: "integer-overflow"
  quick: true
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      int p = a * b % 1000000007; // here
      printf("%d\n", p);
    }

- name: a hash, then the sum that matters
  language: c
  input: "2000000000 1999999999"
  answer: "1999999999"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      int h = 7;
      for (int i = 0; i < 20; i++) h = h * 31 + a;
      int sum = a;
      sum += b; // here
      printf("%d\n", sum / 2 + (h == 1 ? 1 : 0));
    }

- name: a hash, and a wrong formula
  language: c
  input: "5 3"
  answer: "8"
  verdict: WA
  quick: true
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      int h = 7;
      for (int i = 0; i < 20; i++) h = h * 31 + a;
      printf("%d\n", a - b + (h == 1 ? 1 : 0));
    }

- name: reading a large number
  language: c
  input: "5000000000 7"
  answer: "2"
  verdict: WA
  says: "too large for its type"
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b); // here
      printf("%d\n", a % b);
    }

- name: narrowing a sum
  language: c
  input: "2000000000 2000000000"
  answer: "400000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      long long a, b; scanf("%lld %lld", &a, &b);
      int sum = 0;
      sum += a + b; // here
      printf("%d\n", sum / 10);
    }

- name: a product past 64 bits
  language: c
  input: "999999999999 999999999998"
  answer: "49021002"
  verdict: WA
  says: "64 bits"
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      long long a, b; scanf("%lld %lld", &a, &b);
      printf("%lld\n", a * b % 1000000007); // here
    }

- name: an unused infinity, and a wrong formula
  language: c
  input: "5 3"
  answer: "8"
  verdict: WA
  source: |
    #include <stdio.h>
    #include <limits.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      int far = INT_MAX;
      int through = far + a;
      printf("%d\n", far != INT_MAX ? through : a * b);
    }

- name: an overflow, and a wrong formula too
  language: c
  input: "100000 99999"
  answer: "9999900001"
  verdict: WA
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      printf("%d\n", a * b);
    }

- name: a factorial
  language: c
  input: "25 0"
  answer: "15511210043330985984000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      long long f = 1;
      for (int i = 1; i <= a; i++) f *= i; // here
      printf("%lld\n", f);
    }

- name: a shift
  language: c
  input: "40 0"
  answer: "1099511627776"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      long long p = 1 << a; // here
      printf("%lld\n", p);
    }

- name: a cast
  language: c
  input: "3000000000 2"
  answer: "750000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      long long a, b; scanf("%lld %lld", &a, &b);
      printf("%d\n", (int) (a / b * 2) / 4); // here
    }

- name: the least of large products
  language: c
  input: "100000 30000"
  answer: "3000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    #include <limits.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      int best = INT_MAX;
      int cost = a * b; // here
      if (cost < 0 || cost < best) best = cost;
      printf("%d\n", best);
    }

- name: product under a remainder
  language: cpp
  input: "100000 99999"
  answer: "999899937"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int a, b; cin >> a >> b;
      int p = a * b % 1000000007; // here
      cout << p << endl;
    }

- name: a hash, then the sum that matters
  language: cpp
  input: "2000000000 1999999999"
  answer: "1999999999"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int a, b; cin >> a >> b;
      int h = 7;
      for (int i = 0; i < 20; i++) h = h * 31 + a;
      int sum = a;
      sum += b; // here
      cout << sum / 2 + (h == 1 ? 1 : 0) << endl;
    }

- name: a hash, and a wrong formula
  language: cpp
  input: "5 3"
  answer: "8"
  verdict: WA
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int a, b; cin >> a >> b;
      int h = 7;
      for (int i = 0; i < 20; i++) h = h * 31 + a;
      cout << a - b + (h == 1 ? 1 : 0) << endl;
    }

- name: reading a large number
  language: cpp
  input: "5000000000 7"
  answer: "2"
  verdict: WA
  says: "too large for its type"
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int a = 1, b = 3; cin >> a >> b; // here
      cout << a % b << endl;
    }

- name: narrowing a sum
  language: cpp
  input: "2000000000 2000000000"
  answer: "400000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      long long a, b; cin >> a >> b;
      int sum = 0;
      sum += a + b; // here
      cout << sum / 10 << endl;
    }

- name: a product past 64 bits
  language: cpp
  input: "999999999999 999999999998"
  answer: "49021002"
  verdict: WA
  says: "64 bits"
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      long long a, b; cin >> a >> b;
      cout << a * b % 1000000007 << endl; // here
    }

- name: an index that turns negative
  language: java
  input: "100000 29999"
  answer: "0"
  verdict: RE
  says: "uses the index"
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        int at = a * b % 7; // here
        System.out.println((new int[7])[at]);
      }
    }

- name: a loop that never ends
  language: java
  input: "2147483647"
  answer: "46340"
  verdict: TLE
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), root = 0;
        while ((root + 1) * (root + 1) <= n) root++; // here
        System.out.println(root);
      }
    }

- name: streams, a writer and all kinds of constants
  language: java
  input: "2000000000 2000000000"
  answer: "b 4000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      static final int K = 3;
      enum Side { LEFT, RIGHT }
      record Total(int value) {}
      public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in));
        var out = new PrintWriter(System.out);
        int[] v = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        char c = 'a' + 1; byte small = K * 2; int i = 0; int[] seen = {0, 0}; seen[i++] += 2;
        switch (v.length) { case K - 1 -> i += 0.5; default -> i = -i; }
        out.println(c + " " + new Total(Arrays.stream(v).sum()).value()); // here
        out.close();
      }
    }

- name: a comparator that subtracts
  language: java
  input: "2000000000 -2000000000"
  answer: "-2000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        List<Integer> v = new ArrayList<>(List.of(in.nextInt(), in.nextInt()));
        v.sort((x, y) -> x - y); // here
        System.out.println(v.get(0));
      }
    }

- name: a hash, and boxes compared as objects
  language: java
  input: "1000 1000"
  answer: "1"
  verdict: WA
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        Integer a = in.nextInt(), b = in.nextInt();
        int h = a * b * a * b;
        System.out.println(a == b ? 1 : 0);
      }
    }

- name: a comparator that subtracts
  language: c
  input: "2000000000 -2000000000"
  answer: "-2000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    #include <stdlib.h>
    int order(const void *x, const void *y) { return *(int *) x - *(int *) y; } // here
    int main(void) {
      int v[2]; scanf("%d %d", v, v + 1);
      qsort(v, 2, sizeof(int), order);
      printf("%d", v[0]);
    }

- name: a long long printed as an int
  language: c
  input: "3000000000 1"
  answer: "3000000001"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int main(void) {
      long long a, b; scanf("%lld %lld", &a, &b);
      printf("%d", a + b); // here
    }

- name: a long long returned as an int
  language: c
  input: "3000000000 1"
  answer: "1000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <stdio.h>
    int sum(long long a, long long b) {
      return a + b; // here
    }
    int main(void) {
      long long a, b; scanf("%lld %lld", &a, &b);
      printf("%d", sum(a, b) / 3);
    }

- name: inside accumulate
  language: cpp
  input: "2000000000 2000000000"
  answer: "2000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      vector<int> v(2); for (auto &x : v) cin >> x;
      int sum = accumulate(v.begin(), v.end(), 0); // here
      cout << max(0, sum / 2);
    }

- name: accumulate narrows
  language: cpp
  input: "2000000000 2000000000"
  answer: "4000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      vector<long long> v(2); for (auto &x : v) cin >> x;
      cout << accumulate(v.begin(), v.end(), 0); // here
    }

- name: stoi
  language: cpp
  input: "3000000000"
  answer: "3000000000"
  verdict: RE
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      string s; cin >> s;
      cout << stoi(s); // here
    }

- name: a hash, and an infinity that is too small
  language: c
  input: "1500000000"
  answer: "1500000000"
  verdict: WA
  source: |
    #include <stdio.h>
    #include <string.h>
    int main(void) {
      int cost, best[1], h = 7;
      scanf("%d", &cost);
      memset(best, 0x3f, sizeof best);
      h = h * cost + 1;
      if (cost < best[0] && h != 5) best[0] = cost;
      printf("%d", best[0]);
    }

- name: an infinity that is added to, in a shortest path
  language: cpp
  input: "3 1\n1 2 5"
  answer: "5 -1"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    #define rep(i, n) for (int i = 0; i < (int) (n); i++)
    using namespace std;
    typedef long long ll;
    const int MOD = 1e9 + 7, N = 1 << 4;
    struct Edge {
      int to = 0, w = 0;
      bool operator<(const Edge &o) const { return w < o.w; }
    };
    int d[N][N];
    int main() {
      cin.tie(0)->sync_with_stdio(0);
      int n, m; cin >> n >> m;
      rep(i, n) rep(j, n) d[i][j] = i == j ? 0 : INT_MAX;
      rep(i, m) { int a; Edge e; cin >> a >> e.to >> e.w; d[a - 1][e.to - 1] = e.w; }
      rep(k, n) rep(i, n) rep(j, n) /* 경유 */ d[i][j] = min(d[i][j], d[i][k] + d[k][j]); // here
      for (int j = 1; j < n; j++) cout << (d[0][j] == INT_MAX ? -1 : d[0][j]) << " \n"[j == n - 1];
    }

- name: int as a macro
  language: cpp
  input: "6000000000 9000000000"
  answer: "18000000000"
  verdict: WA
  mistake: "integer-overflow"
  source: |
    #include <bits/stdc++.h>
    #define int long long
    #define endl '\n'
    using namespace std;
    signed main() {
      int a, b; cin >> a >> b;
      cout << a * b / gcd(a, b) << endl; // here
    }

# Model-labelled programs for CausesTest, which says what the fields mean.

- name: scanner and printf
  language: java
  input: "123456789"
  answer: "123456789"
  verdict: TLE
  lines: 700000
  mistake: "slow-io"
  says: "made faster"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) System.out.printf("%d%n", in.nextInt());
      }
    }

- name: a slow loop beside a scanner
  language: java
  input: "123456789"
  answer: "123456789"
  verdict: TLE
  lines: 10000
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long h = 0;
        while (in.hasNextInt()) {
          int x = in.nextInt();
          for (int i = 1; i < 40000; i++) h += x % i;
          System.out.println(h < 0 ? 0 : x);
        }
      }
    }

- name: input and print
  language: python
  input: "123456789"
  answer: "123456789"
  verdict: TLE
  lines: 300000
  mistake: "slow-io"
  says: "made faster"
  source: |
    try:
        while True:
            print(int(input()))
    except EOFError:
        pass

- name: a slow loop beside input
  language: python
  input: "123456789"
  answer: "123456789"
  verdict: TLE
  lines: 10000
  source: |
    for _ in range(10000):
        x = int(input())
        sum(range(3000))
        print(x)

- name: a flush for each line
  language: c
  input: "123456789"
  answer: "123456789"
  verdict: TLE
  lines: 700000
  mistake: "slow-io"
  says: "made faster"
  source: |
    #include <stdio.h>
    int main(void) {
      int x;
      while (scanf("%d", &x) == 1) { printf("%d\n", x); fflush(stdout); }
    }

- name: cin and endl
  language: cpp
  input: "123456789"
  answer: "123456789"
  verdict: TLE
  lines: 700000
  mistake: "slow-io"
  says: "made faster"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int x;
      while (cin >> x) cout << x << endl;
    }

- name: a slow loop beside endl
  language: cpp
  input: "123456789"
  answer: "123456789"
  verdict: TLE
  lines: 10000
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      int x; long long h = 0;
      while (cin >> x) {
        for (int i = 1; i < 30000; i++) h += x % i;
        cout << (h < 0 ? 0 : x) << endl;
      }
    }

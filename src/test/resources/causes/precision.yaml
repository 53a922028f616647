# Model-labelled programs for CausesTest, which says what the fields mean.

- name: too few digits
  language: java
  input: "10 3"
  answer: "3.333333333333"
  verdict: WA
  tolerance: "1e-9"
  says: "too few digits"
  mistake: "precision"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        double a = in.nextDouble(), b = in.nextDouble();
        System.out.printf("%.2f%n", a / b);
      }
    }

- name: a rough pi
  language: java
  input: "1 1"
  answer: "3.141592653590"
  verdict: WA
  tolerance: "1e-9"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        double a = in.nextDouble(), b = in.nextDouble();
        System.out.printf("%.2f%n", 3.14 * a * b);
      }
    }

- name: float
  language: java
  input: "1000000.1 3"
  answer: "333333.366666667"
  verdict: WA
  tolerance: "1e-9"
  says: "double in place of float"
  mistake: "precision"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        float a = in.nextFloat(), b = in.nextFloat();
        System.out.printf("%.9f%n", a / b);
      }
    }

- name: a power in a double
  language: java
  input: "39"
  answer: "4052555153018976267"
  verdict: WA
  says: "last digits"
  mistake: "precision"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long n = in.nextLong();
        System.out.println((long) (Math.pow(3, n)));
      }
    }

- name: a root in a double
  language: java
  input: "999999999999999999"
  answer: "999999999"
  verdict: WA
  mistake: "precision"
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long n = in.nextLong();
        System.out.println((long) (Math.sqrt(n)));
      }
    }

- name: a power that is off by one
  language: java
  input: "60"
  answer: "1152921504606846975"
  verdict: WA
  source: |
    import java.io.*; import java.util.*;
    public class Main {
      public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        long n = in.nextLong();
        System.out.println((long) (Math.pow(2, n)));
      }
    }

- name: too few digits
  language: c
  input: "10 3"
  answer: "3.333333333333"
  verdict: WA
  tolerance: "1e-9"
  says: "too few digits"
  mistake: "precision"
  source: |
    #include <stdio.h>
    int main(void) {
      double a, b; scanf("%lf %lf", &a, &b);
      printf("%.2f\n", a / b);
    }

- name: a rough pi
  language: c
  input: "1 1"
  answer: "3.141592653590"
  verdict: WA
  tolerance: "1e-9"
  source: |
    #include <stdio.h>
    int main(void) {
      double a, b; scanf("%lf %lf", &a, &b);
      printf("%.2f\n", 3.14 * a * b);
    }

- name: float
  language: c
  input: "1000000.1 3"
  answer: "333333.366666667"
  verdict: WA
  tolerance: "1e-9"
  says: "double in place of float"
  mistake: "precision"
  source: |
    #include <stdio.h>
    int main(void) {
      float a, b; scanf("%f %f", &a, &b);
      printf("%.9f\n", a / b);
    }

- name: a power in a double
  language: c
  input: "39"
  answer: "4052555153018976267"
  verdict: WA
  says: "last digits"
  mistake: "precision"
  source: |
    #include <stdio.h>
    #include <math.h>
    int main(void) {
      long long n; scanf("%lld", &n);
      printf("%lld\n", (long long) (pow(3, n)));
    }

- name: a root in a double
  language: c
  input: "999999999999999999"
  answer: "999999999"
  verdict: WA
  mistake: "precision"
  source: |
    #include <stdio.h>
    #include <math.h>
    int main(void) {
      long long n; scanf("%lld", &n);
      printf("%lld\n", (long long) (sqrt(n)));
    }

- name: a power that is off by one
  language: c
  input: "60"
  answer: "1152921504606846975"
  verdict: WA
  source: |
    #include <stdio.h>
    #include <math.h>
    int main(void) {
      long long n; scanf("%lld", &n);
      printf("%lld\n", (long long) (pow(2, n)));
    }

- name: too few digits
  language: cpp
  input: "10 3"
  answer: "3.333333333333"
  verdict: WA
  tolerance: "1e-9"
  says: "too few digits"
  mistake: "precision"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      double a, b; cin >> a >> b;
      cout << fixed << setprecision(2) << a / b;
    }

- name: a rough pi
  language: cpp
  input: "1 1"
  answer: "3.141592653590"
  verdict: WA
  tolerance: "1e-9"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      double a, b; cin >> a >> b;
      cout << fixed << setprecision(2) << 3.14 * a * b;
    }

- name: float
  language: cpp
  input: "1000000.1 3"
  answer: "333333.366666667"
  verdict: WA
  tolerance: "1e-9"
  says: "double in place of float"
  mistake: "precision"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      float a, b; cin >> a >> b;
      cout << fixed << setprecision(9) << a / b;
    }

- name: a power in a double
  language: cpp
  input: "39"
  answer: "4052555153018976267"
  verdict: WA
  says: "last digits"
  mistake: "precision"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      long long n; cin >> n;
      cout << (long long) (pow(3, n)) << endl;
    }

- name: too few digits
  language: python
  input: "10 3"
  answer: "3.333333333333"
  verdict: WA
  tolerance: "1e-9"
  says: "too few digits"
  mistake: "precision"
  quick: true
  source: |
    a, b = map(float, input().split())
    print(f"{a / b:.2f}")

- name: a rough pi
  language: python
  input: "1 1"
  answer: "3.141592653590"
  verdict: WA
  tolerance: "1e-9"
  quick: true
  source: |
    a, b = map(float, input().split())
    print(f"{3.14 * a * b:.2f}")

- name: a power in a double
  language: python
  input: "39"
  answer: "4052555153018976267"
  verdict: WA
  says: "last digits"
  mistake: "precision"
  source: |
    import math
    n = int(input())
    print(int(math.pow(3, n)))

- name: a root in a double
  language: python
  input: "999999999999999999"
  answer: "999999999"
  verdict: WA
  mistake: "precision"
  source: |
    import math
    n = int(input())
    print(int(math.sqrt(n)))

- name: a power that is off by one
  language: python
  input: "60"
  answer: "1152921504606846975"
  verdict: WA
  source: |
    import math
    n = int(input())
    print(int(math.pow(2, n)))

- name: the six digits of cout
  language: cpp
  input: "2469134 2"
  answer: "1234567"
  verdict: WA
  mistake: "precision"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      double a, b; cin >> a >> b;
      cout << a / b;
    }

- name: float and six digits
  language: cpp
  input: "1000000.1 3"
  answer: "333333.366666667"
  verdict: WA
  tolerance: "1e-9"
  mistake: "precision"
  source: |
    #include <bits/stdc++.h>
    using namespace std;
    int main() {
      float a, b; cin >> a >> b;
      cout << a / b;
    }

- name: fewer digits than an exact answer has
  language: c
  input: "20 3"
  answer: "6.667"
  verdict: WA
  mistake: "precision"
  source: |
    #include <stdio.h>
    int main(void) {
      double a, b; scanf("%lf %lf", &a, &b);
      printf("%.1f\n", a / b);
    }

- name: integer division
  language: c
  input: "1000 3"
  answer: "333.333333333"
  verdict: WA
  tolerance: "1e-6"
  source: |
    #include <stdio.h>
    int main(void) {
      int a, b; scanf("%d %d", &a, &b);
      float mean = a / b;
      printf("%.2f\n", mean);
    }

- name: round
  language: python
  input: "10 3"
  answer: "3.333333333333"
  verdict: WA
  tolerance: "1e-9"
  mistake: "precision"
  source: |
    a, b = map(float, input().split())
    print(round(a / b, 3))

- name: a missing zero
  language: python
  input: "7 2"
  answer: "3.50"
  verdict: WA
  mistake: "precision"
  source: |
    a, b = map(float, input().split())
    print(a / b)

- name: true division
  language: python
  input: "1000000007"
  answer: "1000000016000000063"
  verdict: WA
  mistake: "precision"
  source: |
    n = int(input())
    print(int(n * (n + 2) * 3 / 3))

- name: off by one
  language: python
  input: "1000"
  answer: "1001"
  verdict: WA
  source: |
    print(round(int(input()) / 1.0))

- name: a wrong value that rounds to a short answer
  language: python
  input: "47"
  answer: "0.5"
  verdict: WA
  tolerance: "1e-6"
  source: |
    print("%.0f" % (int(input()) / 100))

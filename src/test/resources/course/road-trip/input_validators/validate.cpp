#include <cstdio>
#include <cstdlib>
#include <set>

static void check(bool holds, const char *reason) {
    if (!holds) {
        std::fprintf(stderr, "%s\n", reason);
        std::exit(43);
    }
}

static int positive(int low, int high, char after) {
    int c = std::getchar();
    check(c >= '1' && c <= '9', "expected a positive number");
    long long value = 0;
    for (; c >= '0' && c <= '9'; c = std::getchar()) {
        value = value * 10 + c - '0';
        check(value <= high, "number too large");
    }
    check(value >= low, "number too small");
    check(c == after, "wrong separator");
    return value;
}

static int leader[100001];

static int find(int town) {
    while (leader[town] != town) town = leader[town] = leader[leader[town]];
    return town;
}

int main() {
    int n = positive(2, 100000, ' '), m = positive(n - 1, 200000, '\n'), parts = n;
    for (int town = 1; town <= n; town++) leader[town] = town;
    std::set<std::pair<int, int>> roads;
    while (m--) {
        int u = positive(1, n, ' '), v = positive(1, n, ' ');
        positive(1, 1000000000, '\n');
        check(u != v, "loop");
        check(roads.insert(u < v ? std::pair(u, v) : std::pair(v, u)).second, "repeated road");
        u = find(u);
        v = find(v);
        if (u != v) {
            leader[u] = v;
            parts--;
        }
    }
    check(std::getchar() == EOF, "text after the last road");
    check(parts == 1, "not connected");
    return 42;
}

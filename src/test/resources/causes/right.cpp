// Doubles a number, by as many of C++'s ways as it can.
#include <bits/stdc++.h>
#define all(v) (v).begin(), (v).end()
using namespace std;
using ll = long long;
using pii = pair<int, int>;
constexpr int N = 1'000, MOD = 1e9 + 7;
const int dx[] = {0, 1, 0, -1};

template <class T = int> struct Counter {
  T value = 0;
  int steps = N;
  Counter operator++(int) { value += 1; return *this; }
  int get(int extra = 0) const { return value + extra; }
};

constexpr int square(int x) { return x * x; }

int memo[square(3)];

int depth(int n) {
  int &known = memo[n];
  if (known) return known;
  return known = n == 0 ? 0 : depth(n - 1) + 1;
}

int main() {
  ios::sync_with_stdio(0); cin.tie(0);
  int n; cin >> n;
  const int size = N / 100;
  array<int, size> cells{};
  vector<vector<int>> grid(2, vector<int>(3, 0));
  vector<int> row = grid[0];
  priority_queue<pii, vector<pii>, greater<>> heap;
  heap.push({n, 0});
  auto [key, at] = heap.top();
  map<string, int> seen;
  seen["int"] += key;
  function<int(int)> same = [&](int x) -> int { return x; };
  ll total = accumulate(all(row), 0LL) + same(n) * 1LL;
  int best = max(0, (int) row.size() - 3);
  best = max(best, string("1")[0] - '1');
  sort(all(row), [](int a, int b) { return a > b; });
  Counter<> counter; counter++;
  grid[at][dx[1]] = total % MOD;
  cells[0] += grid[0][1] * counter.get(depth(1)) + best;
  cout << cells[0] << endl;
}

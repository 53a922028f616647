#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<pair<int, int>> task(n);
    for (int i = 0; i < n; i++) task[i].second = i + 1;
    while (m--) {
        int a, b;
        scanf("%d %d", &a, &b);
        task[b - 1].first++;
    }
    sort(task.begin(), task.end());
    for (auto &t : task) printf("%d ", t.second);
    puts("");
}

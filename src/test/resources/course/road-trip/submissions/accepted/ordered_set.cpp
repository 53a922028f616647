#include <cstdio>
#include <set>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<pair<int, int>>> roads(n + 1);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        roads[u].push_back({v, w});
        roads[v].push_back({u, w});
    }
    vector<long long> distance(n + 1, 1LL << 60);
    set<pair<long long, int>> open = {{distance[n] = 0, n}};
    while (!open.empty()) {
        auto [d, u] = *open.begin();
        open.erase(open.begin());
        for (auto [v, w] : roads[u]) {
            if (d + w < distance[v]) {
                open.erase({distance[v], v});
                open.insert({distance[v] = d + w, v});
            }
        }
    }
    printf("%lld\n", distance[1]);
}

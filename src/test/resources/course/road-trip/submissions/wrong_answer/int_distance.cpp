#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> adj[100001];
bool visited[100001];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        adj[u].push_back({v, w});
        adj[v].push_back({u, w});
    }
    vector<int> dist(n + 1, INT_MAX);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> pq;
    dist[1] = 0;
    pq.push({0, 1});
    while (!pq.empty()) {
        int u = pq.top().second;
        pq.pop();
        if (visited[u]) continue;
        visited[u] = true;
        for (auto [v, w] : adj[u]) {
            if (visited[v]) continue;
            int next = dist[u] + w;
            if (next < dist[v]) {
                dist[v] = next;
                pq.push({next, v});
            }
        }
    }
    printf("%d\n", dist[n]);
}

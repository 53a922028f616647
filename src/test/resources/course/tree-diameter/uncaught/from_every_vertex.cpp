#include <cstdio>
#include <vector>
using namespace std;

vector<int> adj[100001];
int best;

void dfs(int u, int parent, int depth) {
    if (depth > best) best = depth;
    for (int v : adj[u])
        if (v != parent) dfs(v, u, depth + 1);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    for (int i = 1; i <= n; i++) dfs(i, 0, 0);
    printf("%d\n", best);
}

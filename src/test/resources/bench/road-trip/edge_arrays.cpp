// Relaxes along a plain queue, with the roads in arrays.
#include <bits/stdc++.h>
using namespace std;

const int N = 100005, M = 400005;
int head[N], nxt[M], to[M], len[M], edges;
long long best[N];
bool queued[N];

void add(int u, int v, int w) {
    to[++edges] = v, len[edges] = w, nxt[edges] = head[u], head[u] = edges;
}

int main() {
    int n, m, u, v, w;
    scanf("%d %d", &n, &m);
    while (m--) scanf("%d %d %d", &u, &v, &w), add(u, v, w), add(v, u, w);
    memset(best, 0x3f, sizeof best);
    queue<int> q;
    best[1] = 0;
    q.push(1);
    while (!q.empty()) {
        u = q.front();
        q.pop();
        queued[u] = false;
        for (int e = head[u]; e; e = nxt[e]) {
            if (best[u] + len[e] >= best[to[e]]) continue;
            best[to[e]] = best[u] + len[e];
            if (!queued[to[e]]) queued[to[e]] = true, q.push(to[e]);
        }
    }
    printf("%lld\n", best[n]);
}

#include <stdio.h>

int head[100001], next[400001], to[400001], len[400001], edges, done[100001];
long long dist[100001];

void add(int u, int v, int w) {
    edges++;
    to[edges] = v;
    len[edges] = w;
    next[edges] = head[u];
    head[u] = edges;
}

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        add(u, v, w);
        add(v, u, w);
    }
    for (int i = 0; i <= n; i++) dist[i] = 1LL << 60;
    dist[1] = 0;
    for (int k = 0; k < n; k++) {
        int u = 0;
        for (int i = 1; i <= n; i++)
            if (!done[i] && dist[i] < dist[u]) u = i;
        done[u] = 1;
        for (int e = head[u]; e; e = next[e])
            if (dist[u] + len[e] < dist[to[e]]) dist[to[e]] = dist[u] + len[e];
    }
    printf("%lld\n", dist[n]);
    return 0;
}

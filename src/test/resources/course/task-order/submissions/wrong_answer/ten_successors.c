#include <stdio.h>

int adj[50001][10], cnt[50001], indeg[50001], queue[50001];

int main(void) {
    int n, m, front = 0, rear = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        adj[a][cnt[a]++] = b;
        indeg[b]++;
    }
    for (int i = 1; i <= n; i++)
        if (indeg[i] == 0) queue[rear++] = i;
    while (front < rear) {
        int u = queue[front++];
        printf("%d ", u);
        for (int i = 0; i < cnt[u]; i++)
            if (--indeg[adj[u][i]] == 0) queue[rear++] = adj[u][i];
    }
    printf("\n");
    return 0;
}

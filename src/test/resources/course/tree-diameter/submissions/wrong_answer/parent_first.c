#include <stdio.h>

int parent[100001], child[100001], down[100001];

int main(void) {
    int n, ans = 0;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) scanf("%d %d", &parent[i], &child[i]);
    for (int i = n - 1; i >= 1; i--) {
        int p = parent[i], d = down[child[i]] + 1;
        if (down[p] + d > ans) ans = down[p] + d;
        if (d > down[p]) down[p] = d;
    }
    printf("%d\n", ans);
    return 0;
}

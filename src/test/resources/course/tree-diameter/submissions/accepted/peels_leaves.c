#include <stdio.h>

// A leaf's only neighbour is the exclusive or of all that it has left.
int degree[100001], neighbours[100001], height[100001];

int main(void) {
    int n, longest = 0;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        degree[u]++, degree[v]++;
        neighbours[u] ^= v, neighbours[v] ^= u;
    }
    for (int i = 1; i <= n; i++) {
        for (int leaf = i; degree[leaf] == 1; leaf = neighbours[leaf]) {
            int parent = neighbours[leaf], reach = height[leaf] + 1;
            if (height[parent] + reach > longest) longest = height[parent] + reach;
            if (reach > height[parent]) height[parent] = reach;
            degree[leaf]--, degree[parent]--;
            neighbours[parent] ^= leaf;
        }
    }
    printf("%d\n", longest);
    return 0;
}

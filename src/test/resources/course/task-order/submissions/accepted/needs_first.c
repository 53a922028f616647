#include <stdio.h>

int head[50001], next[100001], need[100001], seen[50001];

void visit(int task) {
    if (seen[task]++) return;
    for (int rule = head[task]; rule; rule = next[rule]) visit(need[rule]);
    printf("%d\n", task);
}

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int rule = 1; rule <= m; rule++) {
        int task;
        scanf("%d %d", &need[rule], &task);
        next[rule] = head[task];
        head[task] = rule;
    }
    for (int task = n; task >= 1; task--) visit(task);
    return 0;
}

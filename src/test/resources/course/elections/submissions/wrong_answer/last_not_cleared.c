#include <stdio.h>

int cnt[101];

int main(void) {
    int t;
    scanf("%d", &t);
    for (int tc = 1; tc <= t; tc++) {
        int n, m;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) cnt[i] = 0;
        for (int i = 0; i < m; i++) {
            int v;
            scanf("%d", &v);
            cnt[v]++;
        }
        int best = 1, same = 0;
        for (int i = 1; i <= n; i++)
            if (cnt[i] > cnt[best]) best = i;
        for (int i = 1; i <= n; i++)
            if (cnt[i] == cnt[best]) same++;
        if (same > 1) printf("Case #%d: tie\n", tc);
        else printf("Case #%d: %d\n", tc, best);
    }
    return 0;
}

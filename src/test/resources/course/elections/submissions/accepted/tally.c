#include <stdio.h>

int main(void) {
    int t;
    scanf("%d", &t);
    for (int k = 1; k <= t; k++) {
        int n, m, votes[101] = {0}, most = 0, winner = 0;
        scanf("%d %d", &n, &m);
        while (m--) {
            int c;
            scanf("%d", &c);
            if (++votes[c] > most) most = votes[c], winner = c;
            else if (votes[c] == most) winner = 0;
        }
        if (winner) printf("Case #%d: %d\n", k, winner);
        else printf("Case #%d: tie\n", k);
    }
    return 0;
}

// Tries every schedule.
#include <stdio.h>

int n, start[5000], end[5000];

int most(int free_from) {
    int best = 0;
    for (int i = 0; i < n; i++) {
        if (start[i] >= free_from) {
            int count = 1 + most(end[i]);
            if (count > best) best = count;
        }
    }
    return best;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &start[i], &end[i]);
    printf("%d\n", most(0));
    return 0;
}

// Fills the day from its end, each time with the meeting that starts last.
#include <stdio.h>
#include <stdlib.h>

struct meeting {
    int start, end;
} meetings[5000];

int later_start_first(const void *a, const void *b) {
    return ((const struct meeting *) b)->start - ((const struct meeting *) a)->start;
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", &meetings[i].start, &meetings[i].end);
    qsort(meetings, n, sizeof meetings[0], later_start_first);
    int count = 0, free_until = 1000000;
    for (int i = 0; i < n; i++) {
        if (meetings[i].end <= free_until) {
            count++;
            free_until = meetings[i].start;
        }
    }
    printf("%d\n", count);
    return 0;
}

#include <stdio.h>

char map[203][203];

int sink(int r, int c) {
    if (map[r][c] != '#') return 0;
    map[r][c] = '.';
    return 1 + sink(r - 1, c) + sink(r + 1, c) + sink(r, c - 1) + sink(r, c + 1);
}

int main(void) {
    int h, w, count = 0, largest = 0;
    scanf("%d %d", &h, &w);
    for (int r = 1; r <= h; r++) scanf("%s", map[r] + 1);
    for (int r = 1; r <= h; r++) {
        for (int c = 1; c <= w; c++) {
            int size = sink(r, c);
            count += size > 0;
            if (size > largest) largest = size;
        }
    }
    printf("%d %d\n", count, largest);
    return 0;
}

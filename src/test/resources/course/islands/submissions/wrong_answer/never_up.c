#include <stdio.h>

int h, w;
char a[201][201];

int fill(int y, int x) {
    if (y < 0 || y >= h || x < 0 || x >= w || a[y][x] != '#') return 0;
    a[y][x] = '.';
    int size = 1;
    size += fill(y, x + 1);
    size += fill(y + 1, x);
    size += fill(y, x - 1);
    return size;
}

int main(void) {
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++) scanf("%s", a[i]);
    int count = 0, max = 0;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            if (a[i][j] == '#') {
                int size = fill(i, j);
                if (size > max) max = size;
                count++;
            }
    printf("%d %d\n", count, max);
    return 0;
}

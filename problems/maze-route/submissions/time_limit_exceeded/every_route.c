// Tries every route that enters no cell twice.
#include <stdio.h>
#include <string.h>

int height, width, shortest = 10000;
char maze[100][101], route[10001], best[10001] = "-1";

void walk(int r, int c, int length) {
    if (r < 0 || r >= height || c < 0 || c >= width || maze[r][c] != '.' || length >= shortest) return;
    if (r == height - 1 && c == width - 1) {
        shortest = length;
        route[length] = '\0';
        strcpy(best, route);
        return;
    }
    static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    maze[r][c] = '#';
    for (int move = 0; move < 4; move++) {
        route[length] = "DRUL"[move];
        walk(r + down[move], c + right[move], length + 1);
    }
    maze[r][c] = '.';
}

int main(void) {
    scanf("%d %d", &height, &width);
    for (int r = 0; r < height; r++) scanf("%s", maze[r]);
    walk(0, 0, 0);
    puts(best);
    return 0;
}

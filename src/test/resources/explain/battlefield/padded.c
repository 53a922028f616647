/* A border of steel instead of checks on the bounds. */
#include <stdio.h>
#include <string.h>

char g[23][23], keys[101];
const char *look = "^v<>", *move = "UDLR";
const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int main(void) {
  int games, h, w, n, y = 0, x = 0, d = 0;
  scanf("%d", &games);
  for (int t = 1; t <= games; t++) {
    memset(g, '#', sizeof g);
    scanf("%d %d", &h, &w);
    for (int i = 1; i <= h; i++)
      for (int j = 1; j <= w; j++) {
        scanf(" %c", &g[i][j]);
        if (strchr(look, g[i][j])) d = strchr(look, g[i][j]) - look, g[y = i][x = j] = '.';
      }
    scanf("%d %s", &n, keys);
    for (char *k = keys; *k; k++) {
      if (*k == 'S') {
        int i = y, j = x;
        while (g[i][j] == '.' || g[i][j] == '-') i += dy[d], j += dx[d];
        if (g[i][j] == '*') g[i][j] = '.';
      } else {
        d = strchr(move, *k) - move;
        if (g[y + dy[d]][x + dx[d]] == '.') y += dy[d], x += dx[d];
      }
    }
    g[y][x] = look[d];
    printf("#%d ", t);
    for (int i = 1; i <= h; i++) printf("%.*s\n", w, &g[i][1]);
  }
}

#include <cstdio>
#include <queue>
using namespace std;

char g[205][205];
bool seen[205][205];
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

int main() {
    int h, w, cnt = 0, best = 0;
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h; i++) scanf("%s", g[i]);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) {
            if (g[i][j] != '#' || seen[i][j]) continue;
            queue<pair<int, int>> q;
            q.push({i, j});
            int area = 0;
            while (!q.empty()) {
                auto [y, x] = q.front();
                q.pop();
                area++;
                if (seen[y][x]) continue;
                seen[y][x] = true;
                for (int d = 0; d < 4; d++) {
                    int ny = y + dy[d], nx = x + dx[d];
                    if (ny < 0 || nx < 0 || ny >= h || nx >= w) continue;
                    if (g[ny][nx] == '#' && !seen[ny][nx]) q.push({ny, nx});
                }
            }
            cnt++;
            best = max(best, area);
        }
    printf("%d %d\n", cnt, best);
}

import java.util.*;

public class NoIsland {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt();
        char[][] map = new char[h][];
        for (int i = 0; i < h; i++) map[i] = sc.next().toCharArray();
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        List<Integer> sizes = new ArrayList<>();
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                if (map[i][j] != '#') continue;
                Queue<int[]> q = new LinkedList<>();
                q.add(new int[] {i, j});
                map[i][j] = '.';
                int size = 0;
                while (!q.isEmpty()) {
                    int[] p = q.poll();
                    size++;
                    for (int d = 0; d < 4; d++) {
                        int r = p[0] + dr[d], c = p[1] + dc[d];
                        if (r < 0 || c < 0 || r >= h || c >= w || map[r][c] != '#') continue;
                        map[r][c] = '.';
                        q.add(new int[] {r, c});
                    }
                }
                sizes.add(size);
            }
        }
        System.out.println(sizes.size() + " " + Collections.max(sizes));
    }
}

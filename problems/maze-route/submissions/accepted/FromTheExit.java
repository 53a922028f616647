import java.util.*;

// Searches from the exit, and notes in each cell the move that leads towards it.
public class FromTheExit {
    static final String MOVES = "RDLU";
    static final int[] DOWN = {0, 1, 0, -1};
    static final int[] RIGHT = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt(), width = in.nextInt();
        char[][] maze = new char[height][];
        for (int r = 0; r < height; r++) maze[r] = in.next().toCharArray();

        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {height - 1, width - 1});
        maze[height - 1][width - 1] = 'E';
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int move = 0; move < 4; move++) {
                int r = cell[0] - DOWN[move], c = cell[1] - RIGHT[move];
                if (r >= 0 && r < height && c >= 0 && c < width && maze[r][c] == '.') {
                    maze[r][c] = MOVES.charAt(move);
                    queue.add(new int[] {r, c});
                }
            }
        }

        if (maze[0][0] == '.') {
            System.out.println(-1);
            return;
        }
        StringBuilder route = new StringBuilder();
        int r = 0, c = 0;
        while (maze[r][c] != 'E') {
            int move = MOVES.indexOf(maze[r][c]);
            route.append(maze[r][c]);
            r += DOWN[move];
            c += RIGHT[move];
        }
        System.out.println(route);
    }
}

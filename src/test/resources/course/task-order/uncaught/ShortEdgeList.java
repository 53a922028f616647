import java.io.*;

public class ShortEdgeList {
    static final int MAX = 50001;
    static int[] head = new int[MAX], next = new int[MAX], to = new int[MAX], indegree = new int[MAX];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int n = Integer.parseInt(s[0]), m = Integer.parseInt(s[1]);
        for (int e = 1; e <= m; e++) {
            s = br.readLine().split(" ");
            int a = Integer.parseInt(s[0]), b = Integer.parseInt(s[1]);
            to[e] = b;
            next[e] = head[a];
            head[a] = e;
            indegree[b]++;
        }
        int[] queue = new int[n];
        int size = 0;
        for (int i = 1; i <= n; i++) if (indegree[i] == 0) queue[size++] = i;
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < size; i++) {
            sb.append(queue[i]).append(' ');
            for (int e = head[queue[i]]; e != 0; e = next[e]) {
                if (--indegree[to[e]] == 0) queue[size++] = to[e];
            }
        }
        System.out.println(sb);
    }
}

import java.io.*;
import java.util.*;

public class ThroughTheRoot {
    static List<List<Integer>> adj = new ArrayList<>();

    static int depth(int u, int parent) {
        int best = 0;
        for (int v : adj.get(u)) {
            if (v != parent) best = Math.max(best, depth(v, u));
        }
        return best + 1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        for (int i = 0; i <= n; i++) adj.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int u = Integer.parseInt(st.nextToken()), v = Integer.parseInt(st.nextToken());
            adj.get(u).add(v);
            adj.get(v).add(u);
        }
        int first = 0, second = 0;
        for (int v : adj.get(1)) {
            int d = depth(v, 1);
            second = Math.max(second, Math.min(first, d));
            first = Math.max(first, d);
        }
        System.out.println(first + second);
    }
}

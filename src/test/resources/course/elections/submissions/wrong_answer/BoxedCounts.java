import java.util.*;

public class BoxedCounts {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int tc = 1; tc <= t; tc++) {
            int n = sc.nextInt(), m = sc.nextInt();
            Map<Integer, Integer> votes = new HashMap<>();
            for (int i = 0; i < m; i++) votes.merge(sc.nextInt(), 1, Integer::sum);
            List<Integer> order = new ArrayList<>(votes.keySet());
            order.sort((a, b) -> votes.get(b) - votes.get(a));
            if (order.size() > 1 && votes.get(order.get(0)) == votes.get(order.get(1))) {
                System.out.println("Case #" + tc + ": tie");
            } else {
                System.out.println("Case #" + tc + ": " + order.get(0));
            }
        }
    }
}

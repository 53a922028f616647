import java.io.*;
import java.util.*;

public class PollsOnce {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        br.readLine();
        StringTokenizer st = new StringTokenizer(br.readLine());
        PriorityQueue<Integer> pq = new PriorityQueue<>(Collections.reverseOrder());
        while (st.hasMoreTokens()) pq.add(Integer.parseInt(st.nextToken()));
        pq.poll();
        System.out.println(pq.isEmpty() ? "NONE" : pq.peek().toString());
    }
}

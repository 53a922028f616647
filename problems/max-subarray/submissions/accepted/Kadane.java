import java.io.*;
import java.util.*;

public class Kadane {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringTokenizer numbers = new StringTokenizer(in.readLine());
        long best = Long.MIN_VALUE;
        long endingHere = 0;
        for (int i = 0; i < n; i++) {
            endingHere = Math.max(endingHere, 0) + Long.parseLong(numbers.nextToken());
            best = Math.max(best, endingHere);
        }
        System.out.println(best);
    }
}

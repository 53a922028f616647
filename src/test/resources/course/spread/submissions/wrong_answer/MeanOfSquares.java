import java.util.*;

public class MeanOfSquares {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        double sum = 0, squares = 0;
        for (int i = 0; i < n; i++) {
            double x = Double.parseDouble(sc.next());
            sum += x;
            squares += x * x;
        }
        double mean = sum / n;
        System.out.printf("%.9f %.9f%n", mean, Math.sqrt(Math.max(0, squares / n - mean * mean)));
    }
}

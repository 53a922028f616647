import java.util.Scanner;

public class IntProduct {
    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            int a = sc.nextInt();
            int b = sc.nextInt();
            if (a == 0 && b == 0) break;
            int g = gcd(a, b);
            long l = a / g * b;
            System.out.println(g + " " + l);
        }
    }
}

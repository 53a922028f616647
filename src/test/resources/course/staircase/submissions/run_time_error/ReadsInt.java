import java.util.Scanner;

public class ReadsInt {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long n = sc.nextInt();
        long k = 0;
        while (n >= k + 1) {
            k++;
            n -= k;
        }
        System.out.println(k);
    }
}

import java.util.Scanner;

public class HundredSlots {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int tc = 1; tc <= t; tc++) {
            int n = sc.nextInt(), m = sc.nextInt();
            int[] count = new int[100];
            for (int i = 0; i < m; i++) {
                count[sc.nextInt()]++;
            }
            int max = 0;
            String answer = "";
            for (int i = 1; i < count.length; i++) {
                if (count[i] > max) {
                    max = count[i];
                    answer = "" + i;
                } else if (count[i] == max) {
                    answer = "tie";
                }
            }
            System.out.println("Case #" + tc + ": " + answer);
        }
    }
}

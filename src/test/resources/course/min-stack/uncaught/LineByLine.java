import java.util.Scanner;

public class LineByLine {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int q = sc.nextInt();
        int[] stack = new int[q], min = new int[q];
        int top = -1;
        for (int i = 0; i < q; i++) {
            String cmd = sc.next();
            if (cmd.equals("push")) {
                stack[++top] = sc.nextInt();
                min[top] = top == 0 ? stack[top] : Math.min(min[top - 1], stack[top]);
            } else if (top < 0) {
                System.out.println("EMPTY");
            } else if (cmd.equals("pop")) {
                System.out.printf("%d\n", stack[top--]);
            } else {
                System.out.printf("%d\n", min[top]);
            }
        }
    }
}

import java.util.*;

public class ReturnsTrue {
    static boolean balanced(String s) {
        Deque<Character> expected = new ArrayDeque<>();
        for (char c : s.toCharArray()) {
            switch (c) {
                case '(' -> expected.push(')');
                case '[' -> expected.push(']');
                default -> {
                    if (expected.isEmpty() || expected.pop() != c) return false;
                }
            }
        }
        return true;
    }

    public static void main(String[] args) {
        System.out.println(balanced(new Scanner(System.in).next()) ? "YES" : "NO");
    }
}

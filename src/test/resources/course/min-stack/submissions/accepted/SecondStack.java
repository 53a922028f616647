import java.io.*;

public class SecondStack {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int q = (int) in.nval, size = 0, minimums = 0;
        int[] stack = new int[q], minimum = new int[q];
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            in.nextToken();
            if (in.sval.equals("push")) {
                in.nextToken();
                int x = (int) in.nval;
                stack[size++] = x;
                if (minimums == 0 || x <= minimum[minimums - 1]) minimum[minimums++] = x;
            } else if (size == 0) {
                out.append("EMPTY\n");
            } else if (in.sval.equals("min")) {
                out.append(minimum[minimums - 1]).append('\n');
            } else {
                if (stack[--size] == minimum[minimums - 1]) minimums--;
                out.append(stack[size]).append('\n');
            }
        }
        System.out.print(out);
    }
}

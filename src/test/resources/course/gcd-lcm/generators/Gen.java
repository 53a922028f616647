import java.util.SplittableRandom;

/** Prints SIZE pairs: Gen SEED SIZE. */
public class Gen {
    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(args[0]));
        int size = Integer.parseInt(args[1]);
        int[] bounds = {10, 100, 100_000, 1_000_000_000};
        StringBuilder out = new StringBuilder();
        while (size > 0) {
            int a = random.nextInt(bounds[random.nextInt(4)] + 1);
            int b = random.nextInt(bounds[random.nextInt(4)] + 1);
            if (a != 0 || b != 0) {
                out.append(a).append(' ').append(b).append('\n');
                size--;
            }
        }
        System.out.print(out.append("0 0\n"));
    }
}

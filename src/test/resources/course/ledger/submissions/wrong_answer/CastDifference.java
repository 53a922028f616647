import java.util.*;

public class CastDifference {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Map<String, Long> total = new TreeMap<>();
        while (sc.hasNext()) {
            total.merge(sc.next(), sc.nextLong(), Long::sum);
        }
        List<String> names = new ArrayList<>(total.keySet());
        names.sort((a, b) -> (int) (total.get(b) - total.get(a)));
        for (String name : names) System.out.println(name + " " + total.get(name));
    }
}

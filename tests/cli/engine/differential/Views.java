import java.util.*;

public class Views {
    public static void main(String[] args) throws Exception {
        List<Integer> numbers = new ArrayList<>(List.of(3, 1, 2));
        List<Integer> front = numbers.subList(0, 2);
        Collections.sort(front);
        numbers.add(0);
        long total = 0;
        for (int turn = 0; turn < 300; turn++) total += new int[250_000].length;
        System.out.println(numbers + " " + total);
    }
}

import java.util.*;

public class Sevens {
    public static void main(String[] args) {
        System.out.print("N? ");
        int n = new Scanner(System.in).nextInt();
        int hits = 0;
        for (int i = 0; i < n; i++) {
            if (List.of(5, 10, 15, 20, 25, 30).contains(new Random().nextInt(36))) hits++;
        }
        System.out.println("Of " + n + " rolls, " + hits + " gave a 7.");
    }
}

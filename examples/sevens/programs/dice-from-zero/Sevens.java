import java.util.*;

public class Sevens {
    public static void main(String[] args) {
        System.out.print("N? ");
        int n = new Scanner(System.in).nextInt();
        int hits = 0;
        for (int i = 0; i < n; i++) {
            if ((int) (Math.random() * 6) + (int) (Math.random() * 6) == 7) hits++;
        }
        System.out.println("Of " + n + " rolls, " + hits + " gave a 7.");
    }
}

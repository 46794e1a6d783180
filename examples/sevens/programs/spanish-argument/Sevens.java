import java.util.*;

public class Sevens {
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        int hits = 0;
        for (int i = 0; i < n; i++) {
            if ((int) (Math.random() * 6) + 1 + (int) (Math.random() * 6) + 1 == 7) hits++;
        }
        System.out.println(hits == 0 ? "Ningún siete." : "Sietes: " + hits + " de " + n);
    }
}

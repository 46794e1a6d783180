/**
 * Counts the cards needed for a full set. Usage: java OneOfEach1_RT M
 *
 * @author Sample Student
 * @version Java 17, 2025-11-24
 */
import java.util.HashSet;
import java.util.Random;

public class OneOfEach1_RT {
    public static void main(String[] args) {
        int kinds = Integer.parseInt(args[0]);
        HashSet<Integer> album = new HashSet<>();
        Random rnd = new Random();
        int bought = 0;
        do {
            int card = rnd.nextInt(kinds) + 1;
            bought++;
            if (album.add(card)) {
                System.out.println("Got a new one: #" + card + " (" + (kinds - album.size()) + " to go)");
            }
        } while (album.size() != kinds);
        System.out.println("Total cards drawn: " + bought);
    }
}

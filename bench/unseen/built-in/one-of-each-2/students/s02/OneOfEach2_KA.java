/**
 * Simulates the card collector and compares with the theory.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-11
 */
import java.util.Random;
import java.util.Scanner;

public class OneOfEach2_KA {
    private static final Random RNG = new Random();

    /** Plays one trial and returns the cards drawn. */
    private static int oneTrial(int kinds) {
        boolean[] got = new boolean[kinds];
        int draws = 0;
        for (int unique = 0; unique < kinds; ) {
            int c = RNG.nextInt(kinds);
            draws++;
            if (!got[c]) unique++;
            got[c] = true;
        }
        return draws;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("How many trials should I run? ");
        int runs = s.nextInt();
        System.out.print("How many different cards? ");
        int kinds = s.nextInt();
        double sum = 0;
        for (int i = 1; i <= runs; i++) sum += oneTrial(kinds);
        double theory = 0;
        for (int k = 1; k <= kinds; k++) theory += (double) kinds / k;
        System.out.printf("Average over %,d trials: %.3f cards%n", runs, sum / runs);
        System.out.printf("(Theory predicts %.3f)%n", theory);
    }
}

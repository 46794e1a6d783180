/*
 * Author: Sample Student
 * Description: Shows a random array with its largest (and smallest) number.
 * Date: 11/20/2025
 * Java version: 17
 */
import java.util.Random;

public class MaxInArrayEH {
    private int[] numbers;

    /** Makes the random array. */
    public MaxInArrayEH() {
        numbers = new Random().ints(100, 1, 1001).toArray();
    }

    /** Prints the table and the results. */
    public void report() {
        int hi = Integer.MIN_VALUE, lo = Integer.MAX_VALUE, shown = 0;
        System.out.println("=".repeat(60));
        for (int x : numbers) {
            System.out.printf("%6d", x);
            if (++shown % 10 == 0) System.out.println();
            hi = Math.max(hi, x);
            lo = Math.min(lo, x);
        }
        System.out.println("=".repeat(60));
        System.out.println("Largest value:  " + hi);
        System.out.println("Smallest value: " + lo + " (just for fun)");
    }

    public static void main(String[] args) {
        new MaxInArrayEH().report();
    }
}

/* Sample Student, period 4
   Prints one hundred random values separated by three spaces.
   11/14/25, Java SE 17 */
import java.util.*;

public class AL_PrintArray {
    static final int SIZE = 100, TOP = 1000;

    public static void main(String[] args) {
        Random r = new Random();
        int[] values = new int[SIZE];
        int pos = 0;
        System.out.print("Values: ");
        while (pos < SIZE) {
            values[pos] = r.nextInt(TOP) + 1;
            System.out.format("%d   ", values[pos]);
            pos++;
        }
        System.out.println("\nThat was all " + pos + " of them.");
    }
}

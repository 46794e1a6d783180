/**
 * Finds the average of the elements.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-27
 */
import java.util.Random;

public class AverageArray_NC {
    // puts random numbers in the array
    private static void fill(int[] t) {
        Random r = new Random();
        for (int i = 0; i < t.length; i++) t[i] = r.nextInt(1001);
    }

    public static void main(String[] args) {
        int[] t = new int[100];
        fill(t);
        long s = 0;
        for (int e : t) s += e;
        System.out.println("Average of all the elements -> " + s / 100.0);
    }
}

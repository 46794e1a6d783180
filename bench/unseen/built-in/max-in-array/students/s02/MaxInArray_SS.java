/**
 * Locate the maximum element of a random array.
 *
 * @author Sample Student
 * @version Java 17, 2025-11-17
 */
import java.util.Arrays;
import java.util.Random;

public class MaxInArray_SS {
    public static void main(String[] args) {
        Random rand = new Random();
        int[] data = new int[100];
        int where = 0;
        for (int i = 0; i < 100; i++) data[i] = rand.nextInt(1000) + 1;
        for (int i = 0; i < 100; i++) {
            if (data[i] > data[where]) where = i;
        }
        System.out.println(Arrays.toString(data));
        System.out.println("Out of 100 numbers, the one at index " + where + " wins with " + data[where] + "!");
    }
}

// Sample Student
// November 11, 2025
// Print an array of random ints using printf.
// Java 17
import java.util.Random;

public class PrintArray_KT {
    public static void main(String[] args) {
        Random gen = new Random();
        int[] list = new int[100];
        int onLine = 0;
        for (int k = 0; k < 100; k++) {
            list[k] = gen.nextInt(1000);
        }
        System.out.println("--- My Array ---");
        for (int v : list) {
            System.out.printf("%4d   ", v);
            onLine++;
            if (onLine == 5) {
                System.out.println();
                onLine = 0;
            }
        }
    }
}

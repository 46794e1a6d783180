// Name: Sample Student
// Assignment: Prints a table of numbers, then the duplicates.
// Date: 20 Nov 2025
// Language: Java (JDK 17)
import java.util.Arrays;

public class Duplicate_CW {
    public static void main(String[] args) {
        int[] data = new int[50];
        for (int i = 0; i < 50; i++) {
            data[i] = (int) (Math.random() * 50 + 1);
            System.out.printf("%3d ", data[i]);
            if (i % 5 == 4) System.out.printf("%n");
        }
        Arrays.sort(data); // puts equal numbers together
        int dups = 0;
        int i = 0;
        while (i < 50) {
            int end = i;
            while (end < 49 && data[end + 1] == data[i]) end++;
            if (end > i) {
                dups++;
                System.out.print("Number " + data[i] + " -> index");
                for (int k = i; k <= end; k++) System.out.print(" " + k);
                System.out.println();
            }
            i = end + 1;
        }
        System.out.println("Duplicates found: " + dups);
    }
}

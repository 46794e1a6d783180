// Sample Student
// November 18, 2025
// Duplicate finder.
// Java 17
import java.util.Random;

public class Duplicate_AB {
    public static void main(String[] args) {
        Random rand = new Random();
        int[] arr = new int[50];
        for (int i = 0; i < arr.length; i++) arr[i] = rand.nextInt(50) + 1;
        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 5; col++) System.out.printf("%-6d", arr[row * 5 + col]);
            System.out.println();
        }
        System.out.println("Duplicates:");
        int count = 0;
        for (int value = 1; value <= 50; value++) {
            int first = -1;
            for (int i = 0; i < arr.length; i++) {
                if (arr[i] != value) continue;
                if (first == -1) {
                    first = i;
                } else {
                    System.out.println(value + ", " + first + ", " + i);
                    count++;
                    break;
                }
            }
        }
        System.out.println("There are " + count + " duplicates");
    }
}

// Name: Sample Student
// Assignment: Which two numbers next to each other are the closest?
// Date: 15 Nov 2025
// Language: Java (JDK 17)
import java.util.Random;

public class ClosestPair_FM {
    public static void main(String[] args) {
        Random r = new Random();
        int[] arr = new int[100];
        for (int i = 0; i < 100; i++) {
            arr[i] = r.nextInt(1000) + 1;
            System.out.print(arr[i] + "   ");
        }
        int minDiff = Math.abs(arr[0] - arr[1]);
        int num1 = 0;
        int num2 = 0;
        int i = 1;
        while (i < 99) {
            if (Math.abs(arr[i] - arr[i + 1]) < minDiff) {
                minDiff = Math.abs(arr[i] - arr[i + 1]);
                num1 = arr[i];
                num2 = arr[i + 1];
            }
            i++;
        }
        System.out.println("\n\nThe numbers " + num1 + " and " + num2 + " have the smallest difference (" + minDiff + ")");
    }
}

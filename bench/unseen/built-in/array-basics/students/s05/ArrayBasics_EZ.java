// Name: Sample Student
// Assignment: First and last element, index errors, a poker hand and a dot product.
// Date: 14 Nov 2025
// Language: Java (JDK 17)
import java.io.*;
import java.util.Random;

public class ArrayBasics_EZ {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Random g = new Random();
        System.out.print("Size N for the dot product arrays: ");
        int n = Integer.parseInt(br.readLine().trim());

        System.out.println("\n=== 1. Indexes ===");
        int[] a = new int[10];
        for (int i = 0; i < a.length; i++) a[i] = g.nextInt(1, 31);
        System.out.printf("First = %d%nLast = %d%n", a[0], a[a.length - 1]);
        try { a[-2] = 0; } catch (RuntimeException e) { e.printStackTrace(); }
        try { a[25] = 0; } catch (RuntimeException e) { e.printStackTrace(); }

        System.out.println("=== 2. Cards ===");
        String[] suit = {"Club", "Diamond", "Heart", "Spade"};
        String[] face_value = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
        String[] hand = new String[5];
        for (int i = 0; i < hand.length; i++) {
            int card = g.nextInt(52);
            hand[i] = face_value[card % 13] + " " + suit[card / 13];
        }
        System.out.println(String.join(", ", hand));

        System.out.println("=== 3. Dot product ===");
        int[] x = new int[n];
        int[] y = new int[n];
        for (int i = 0; i < n; i++) {
            x[i] = g.nextInt(100);
            y[i] = g.nextInt(100);
        }
        long total = 0;
        for (int i = 0; i < n; i++) {
            System.out.println(x[i] + " * " + y[i] + " = " + x[i] * y[i]);
            total += x[i] * y[i];
        }
        System.out.println("All added together: " + total);
    }
}

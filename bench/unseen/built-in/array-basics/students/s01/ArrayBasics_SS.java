/* Sample Student, period 4
   Practice with array indexes, cards and the dot product.
   11/10/25, Java SE 17 */
import java.util.Arrays;
import java.util.Scanner;

public class ArrayBasics_SS {
    public static void main(String[] args) {
        System.out.println("Part 1");
        int[] a = new int[10];
        for (int i = 0; i < a.length; i++) a[i] = (int) (Math.random() * 30) + 1;
        System.out.println("a = " + Arrays.toString(a));
        System.out.println("First element: " + a[0]);
        System.out.println("Last element: " + a[a.length - 1]);
        try {
            System.out.println(a[-1]);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e);
        }
        try {
            System.out.println(a[a.length]);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e);
        }

        System.out.println("\nPart 2");
        String[] suit = {"Clubs", "Diamonds", "Hearts", "Spades"};
        String[] face_value = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
        for (int i = 0; i < 5; i++) {
            System.out.println(face_value[(int) (Math.random() * 13)] + " of " + suit[(int) (Math.random() * 4)]);
        }

        System.out.println("\nPart 3");
        System.out.print("Enter N: ");
        int n = new Scanner(System.in).nextInt();
        int[] x = new int[n], y = new int[n];
        for (int i = 0; i < n; i++) {
            x[i] = (int) (Math.random() * 10) + 1;
            y[i] = (int) (Math.random() * 10) + 1;
        }
        int dot = 0;
        for (int i = 0; i < n; i++) dot += x[i] * y[i];
        System.out.println("x = " + Arrays.toString(x));
        System.out.println("y = " + Arrays.toString(y));
        System.out.println("Dot product = " + dot);
    }
}

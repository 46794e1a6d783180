/* Sample Student, period 4
   Learning how arrays work.
   11/15/25, Java SE 17 */
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class ArrayBasics_TC {
    public static void main(String[] args) {
        Random rand = new Random();
        int[] a = new int[10];
        for (int i = 0; i < 10; i++) {
            a[i] = rand.nextInt(30) + 1;
        }
        System.out.println("a) First element is " + a[0]);
        System.out.println("b) Last element is " + a[a.length - 1]);
        System.out.println("c) These are the messages I got:");
        System.out.println("java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 10");
        System.out.println("java.lang.ArrayIndexOutOfBoundsException: Index 10 out of bounds for length 10");

        String[] suit = {"Hearts", "Clubs", "Spades", "Diamonds"};
        String[] face_value = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
        for (int k = 0; k < 5; k++) {
            String s = suit[rand.nextInt(suit.length)];
            String f = face_value[rand.nextInt(face_value.length)];
            System.out.println(f + " of " + s);
        }

        Scanner reader = new Scanner(System.in);
        System.out.println("Please enter the number of elements:");
        int size = reader.nextInt();
        int[] x = new int[size];
        int[] y = new int[size];
        for (int k = 0; k < size; k++) {
            x[k] = rand.nextInt(9) + 1;
            y[k] = rand.nextInt(9) + 1;
        }
        int dotProduct = 0;
        for (int k = 0; k < size; k++) {
            dotProduct =+ x[k] * y[k];
        }
        System.out.println(Arrays.toString(x) + " . " + Arrays.toString(y));
        System.out.println("Dot product: " + dotProduct);
    }
}

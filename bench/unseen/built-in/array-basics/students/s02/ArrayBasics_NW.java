/*
 * Author: Sample Student
 * Description: Three small array exercises.
 * Date: 11/11/2025
 * Java version: 17
 */
import java.util.*;

public class ArrayBasics_NW
{
    public static void main(String[] args)
    {
        Random r = new Random();
        Scanner s = new Scanner(System.in);
        int[] a = new int[10];
        for (int i = 0; i < 10; i++)
            a[i] = r.nextInt(30) + 1;
        System.out.println("The first number is " + a[0] + " and the last number is " + a[a.length - 1]);
        int[] bad = {-3, 15};
        for (int b : bad)
        {
            try { System.out.println(a[b]); }
            catch (Exception ex) { System.out.println("Error: " + ex.getMessage()); }
        }

        String[] suit = {"hearts", "spades", "clubs", "diamonds"};
        String[] face_value = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
        System.out.println("Your hand:");
        for (int c = 1; c <= 5; c++)
            System.out.println("Card " + c + ": " + face_value[r.nextInt(12)] + " of " + suit[r.nextInt(4)]);

        System.out.println("How long should the arrays be?");
        int n = s.nextInt();
        int[] x = new int[n];
        int[] y = new int[n];
        for (int i = 0; i < n; i++)
        {
            x[i] = r.nextInt(20);
            y[i] = r.nextInt(20);
        }
        int sum = 0;
        for (int i = 0; i < n; i++)
            sum += x[i] * y[i];
        System.out.println("The dot product is " + sum);
    }
}

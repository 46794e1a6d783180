// Name: Sample Student
// Assignment: Computes the mean of a random array.
// Date: 23 Nov 2025
// Language: Java (JDK 17)
import java.util.Random;

public class AverageArray_HK
{
    public static void main(String[] args)
    {
        Random rng = new Random();
        int[] a = new int[100];
        int sum = 0;
        for (int i = 0; i < 100; i++)
        {
            a[i] = rng.nextInt(1000) + 1;
            sum = sum + a[i];
            System.out.print(a[i] + (i % 20 == 19 ? "\n" : ", "));
        }
        double average = sum / a.length;
        System.out.println("Average: " + average);
    }
}

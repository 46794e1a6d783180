/* Sample Student, period 4
   Smallest difference between neighbours in an array.
   11/11/25, Java SE 17 */
import java.util.Random;

public class ClosestPair_GU
{
   public static void main(String[] args)
   {
      Random random = new Random();
      int[] numbers = new int[100];
      for (int i = 0; i < 100; i++)
         numbers[i] = random.nextInt(1000) + 1;

      int smallest = 1000, first = 0, second = 0;
      for (int i = 0; i < 99; i++)
      {
         int diff = numbers[i + 1] - numbers[i];
         if (diff < smallest)
         {
            smallest = diff;
            first = numbers[i];
            second = numbers[i + 1];
         }
      }
      System.out.println("The closest consecutive integers are " + first + " and " + second);
   }
}

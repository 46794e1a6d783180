/* primes exercise
   Sample Student */
import java.util.*;

public class Main
{
   public static boolean check(int n)
   {
      if (n < 2)
      {
         return false;
      }
      for (int k = 2; k * k <= n; k++)
      {
         if (n % k == 0)
         {
            return false;
         }
      }
      return true;
   }

   public static void main(String[] args)
   {
      Scanner sc = new Scanner(System.in);
      System.out.print("Upper bound: ");
      int max = sc.nextInt();
      int count = 0;
      int sum = 0;
      for (int j = 1; j <= max; j++)
      {
         if (check(j))
         {
            System.out.print(j + " ");
            count++;
            sum = sum + j;
         }
      }
      System.out.println();
      System.out.println("Count: " + count + " in all");
      System.out.println("Sum: " + sum);
   }
}

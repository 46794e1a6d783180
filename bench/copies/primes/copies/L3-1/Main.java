// Sample Student
import java.util.Scanner;

public class Main
{
   public static void main(String[] args)
   {
      // start here
      int s = 0;
      int c = 0;
      int end, cur;
      Scanner scan = new Scanner(System.in);
      System.out.print("Find primes up to what number? ");
      end = scan.nextInt();
      // test the candidates
      for (cur = 1; cur <= end; cur++)
      {
         if (prime(cur))
         {
            System.out.print(cur + " ");
            c++;
            s = s + cur;
         }
      }
      System.out.println();
      System.out.println("I found " + c + " primes.");
      System.out.println("Together they add up to " + s);
   }

   public static boolean prime(int num)
   {
      int f;
      if (num < 2)
      {
         return false;
      }
      for (f = 2; f * f <= num; f++)
      {
         if (num % f == 0)
         {
            return false;
         }
      }
      return true;
   }
}

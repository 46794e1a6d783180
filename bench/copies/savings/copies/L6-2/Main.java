// Sample Student
import java.util.Scanner;

public class Main
{
   public static void main(String[] args)
   {
      // ask the questions
      double income = 0, end, ratio, acct;
      int k = 1;
      Scanner obj = new Scanner(System.in);
      System.out.print("Deposit? ");
      acct = obj.nextDouble();
      System.out.print("Rate (%)? ");
      ratio = obj.nextDouble();
      System.out.print("Target? ");
      end = obj.nextDouble();
      // keep going until done
      for (; ; ++k)
      {
         if (end - acct <= income) break;
         income += (acct + income) * ratio / 100;
         System.out.printf("Year %d: %.2f%n", k, acct + income);
      }
      ending(income, k - 1);
   }

   static void ending(double income, int k)
   {
      if (k > 0)
      {
         System.out.println("Time needed: " + k + " year(s)");
         System.out.printf("Total interest: %.2f%n", income);
         return;
      }
      System.out.println("Target met from the start");
   }
}

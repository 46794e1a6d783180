// Sample Student
import java.util.*;

public class Main
{
   public static void main(String[] args)
   {
      // ask the questions
      double cash, r, g, inc;
      double e = 0;
      int y = 0;
      Scanner scan = new Scanner(System.in);
      System.out.print("Deposit? ");
      cash = scan.nextDouble();
      System.out.print("Rate (%)? ");
      r = scan.nextDouble();
      System.out.print("Target? ");
      g = scan.nextDouble();
      while (cash < g)
      {
         inc = cash * r / 100;
         cash = cash + inc;
         e = e + inc;
         y++;
         System.out.printf("Year %d: %.2f%n", y, cash);
      }
      if (y == 0)
      {
         System.out.println("Target met from the start");
      }
      else
      {
         System.out.println("Time needed: " + y + " year(s)");
         System.out.printf("Total interest: %.2f%n", e);
      }
   }
}

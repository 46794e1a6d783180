// Lab: savings

import java.util.*;

public class Main
{
   public static void main(String[] args)
   {
      // ask the questions
      Scanner input = new Scanner(System.in);
      System.out.print("How much do you have now ");
      double balance = input.nextDouble();
      System.out.print("What is the rate ");
      double rate = input.nextDouble();
      System.out.print("How much do you want ");
      double goal = input.nextDouble();
      int years = 0;
      double earned = 0;
      while (balance < goal)
      {
         double interest = balance * rate / 100;
         balance = balance + interest;
         earned = earned + interest;
         years++;
         System.out.printf("%d -> $%.2f%n", years, balance);
      }
      if (years == 0)
      {
         System.out.println("No need to wait.");
      }
      else
      {
         System.out.println("It will take " + years + " yrs");
         System.out.printf("The bank paid $%.2f%n", earned);
      }
   }
}

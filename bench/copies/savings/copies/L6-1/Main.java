// Lab: savings

import java.util.Scanner;

public class Main
{
   static Scanner rd = new Scanner(System.in);

   static double number(String words)
   {
      System.out.print(words);
      return rd.nextDouble();
   }

   public static void main(String[] args)
   {
      // ask the questions
      int counter = 0;
      double principal = number("Starting balance: ");
      double perc = 1 + number("Interest rate in percent: ") / 100;
      double limit = number("Savings goal: ");
      if (principal >= limit)
      {
         System.out.println("You already have enough!");
         return;
      }
      double first = principal;
      // compound each year
      do
      {
         principal *= perc;
         counter += 1;
         System.out.printf("After year %d you have $%.2f%n", counter, principal);
      }
      while (limit > principal);
      System.out.println("You reach your goal in " + counter + " years.");
      System.out.printf("You earned $%.2f in interest.%n", principal - first);
   }
}

/* savings exercise
   Sample Student */
import java.util.Scanner;

public class Main {
   static Scanner in = new Scanner(System.in);

   static double ask(String question) {
      System.out.print(question);
      return in.nextDouble();
   }

   public static void main(String[] args) {
      // ask the questions
      double sum = 0;
      int yrs = 0;
      double b = ask("Starting balance: ");
      double p = ask("Interest rate in percent: ");
      double t = ask("Savings goal: ");
      while (b < t) {
         double x = oneYear(b, p);
         b = b + x;
         sum = sum + x;
         yrs++;
         System.out.printf("After year %d you have $%.2f%n", yrs, b);
      }
      if (yrs == 0) {
         System.out.println("You already have enough!");
      } else {
         System.out.println("You reach your goal in " + yrs + " years.");
         System.out.printf("You earned $%.2f in interest.%n", sum);
      }
   }

   static double oneYear(double b, double p) {
      return b * p / 100;
   }
}

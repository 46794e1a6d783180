// Lab: savings

import java.util.Scanner;

public class Main {
   public static void main(String[] args) {
      int periods;
      double accrued = 0, step;
      Scanner console = new Scanner(System.in);
      double bal = get(console, "Deposit? ");
      double ir = get(console, "Rate (%)? ");
      double finish = get(console, "Target? ");
      for (periods = 0; finish > bal; periods += 1) {
         step = ir * 0.01 * bal;
         bal += step;
         accrued += step;
         System.out.printf("Year %d: %.2f%n", periods + 1, bal);
      }
      if (periods < 1) {
         System.out.println("Target met from the start");
      } else {
         System.out.println("Time needed: " + periods + " year(s)");
         System.out.printf("Total interest: %.2f%n", accrued);
      }
   }

   static double get(Scanner console, String label) {
      System.out.print(label);
      return console.nextDouble();
   }
}

/* savings exercise
   Sample Student */
import java.util.Scanner;

public class Main {
   static void wrapUp(int numYears, double totalGain) {
      if (numYears == 0) {
         System.out.println("Target met from the start");
      } else {
         System.out.println("Time needed: " + numYears + " year(s)");
         System.out.printf("Total interest: %.2f%n", totalGain);
      }
   }

   static void simulate(double needed, double yearlyRate, double account) {
      double totalGain = 0, yearGain;
      int numYears = 0;
      while (account < needed) {
         yearGain = account * yearlyRate / 100;
         account = account + yearGain;
         totalGain = totalGain + yearGain;
         numYears++;
         System.out.printf("Year %d: %.2f%n", numYears, account);
      }
      wrapUp(numYears, totalGain);
   }

   public static void main(String[] args) {
      // ask the questions
      Scanner keyboard = new Scanner(System.in);
      System.out.print("Deposit? ");
      double account = keyboard.nextDouble();
      System.out.print("Rate (%)? ");
      double yearlyRate = keyboard.nextDouble();
      System.out.print("Target? ");
      simulate(keyboard.nextDouble(), yearlyRate, account);
   }
}

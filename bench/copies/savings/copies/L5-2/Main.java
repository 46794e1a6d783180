import java.util.Scanner;

public class Main {
   static double savings, growth, dream, won;

   static void setup() {
      Scanner stdin = new Scanner(System.in);
      System.out.print("Starting balance: ");
      savings = stdin.nextDouble();
      System.out.print("Interest rate in percent: ");
      growth = stdin.nextDouble();
      System.out.print("Savings goal: ");
      dream = stdin.nextDouble();
   }

   public static void main(String[] args) {
      // ask the questions
      int age = 0;
      setup();
      // compound each year
      for (; !(savings >= dream); ) {
         double plus = (growth * savings) / 100.0;
         won += plus;
         savings += plus;
         System.out.printf("After year %d you have $%.2f%n", ++age, savings);
      }
      switch (age) {
         case 0: System.out.println("You already have enough!");
         break;
         default: System.out.println("You reach your goal in " + age + " years.");
         System.out.printf("You earned $%.2f in interest.%n", won);
      }
   }
}

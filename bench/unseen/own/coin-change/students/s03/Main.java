// Lab 2, Sample Student
import java.util.*;

public class Main {
   public static void main(String[] args) {
      String[] names = {"Quarters", "Dimes", "Nickels", "Pennies"};
      int[] worth = {25, 10, 5, 1};
      System.out.println("--- Change Maker ---");
      System.out.print("Amount (0-999): ");
      int rest = new Scanner(System.in).nextInt();
      int coins = 0;
      System.out.println();
      for (int i = 0; i < 4; i++) {
         System.out.printf("%-9s (%2dc) %4d%n", names[i], worth[i], rest / worth[i]);
         coins += rest / worth[i];
         rest %= worth[i];
      }
      System.out.println("Coins used: " + coins);
   }
}

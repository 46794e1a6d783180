// Lab: primes

import java.util.*;

public class Main {
   public static void main(String[] args) {
      // start here
      int w = 1, all = 0, amount = 0;
      Scanner console = new Scanner(System.in);
      System.out.print("Find primes up to what number? ");
      int last = console.nextInt();
      while (last >= w) {
         if (good(w) == true) {
            System.out.print(w + " ");
            amount += 1;
            all += w;
         }
         w += 1;
      }
      summary(amount, all);
   }

   static void summary(int amount, int all) {
      System.out.println();
      System.out.println("I found " + amount + " primes.");
      System.out.println("Together they add up to " + all);
   }

   static boolean good(int y) {
      int z = 2;
      if (y <= 1) {
         return false;
      }
      while (z <= Math.sqrt(y)) {
         if (0 == y % z) {
            return false;
         }
         z += 1;
      }
      return true;
   }
}

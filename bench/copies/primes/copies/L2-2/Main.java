// Lab: primes

import java.util.*;

public class Main {
   public static boolean primeTest(int value) {
      if (value < 2) {
         return false;
      }
      for (int div = 2; div * div <= value; div++) {
         if (value % div == 0) {
            return false;
         }
      }
      return true;
   }

   public static void main(String[] args) {
      Scanner kb = new Scanner(System.in);
      System.out.print("Find primes up to what number? ");
      int upper = kb.nextInt();
      int howMany = 0;
      int added = 0;
      for (int x = 1; x <= upper; x++) {
         if (primeTest(x)) {
            System.out.print(x + " ");
            howMany++;
            added = added + x;
         }
      }
      System.out.println();
      System.out.println("I found " + howMany + " primes.");
      System.out.println("Together they add up to " + added);
   }
}

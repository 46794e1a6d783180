// Lab: primes

import java.util.*;

public class Main {
  public static boolean isPrime(int number) {
    if (number < 2) {
      return false;
    }
    // main loop
    for (int d = 2; d * d <= number; d++) {
      if (number % d == 0) {
        return false;
      }
    }
    return true;
  }

  public static void main(String[] args) {
    // start here
    Scanner input = new Scanner(System.in);
    System.out.print("Upper bound: ");
    int limit = input.nextInt();
    int found = 0;
    int total = 0;
    for (int i = 1; i <= limit; i++) {
      if (isPrime(i)) {
        System.out.print(i + " ");
        found++;
        total = total + i;
      }
    }
    System.out.println();
    System.out.println("Count: " + found + " in all");
    System.out.println("Sum: " + total);
  }
}

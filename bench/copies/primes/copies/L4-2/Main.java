import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    // start here
    listAll(prompt());
  }

  static int prompt() {
    Scanner keyboard = new Scanner(System.in);
    System.out.print("Find primes up to what number? ");
    return keyboard.nextInt();
  }

  static void listAll(int ceiling) {
    int primeSum = 0, primeCount = 0;
    // main loop
    for (int current = 1; current <= ceiling; current++) {
      if (checkPrime(current)) {
        System.out.print(current + " ");
        primeCount++;
        primeSum = primeSum + current;
      }
    }
    System.out.println();
    System.out.println("I found " + primeCount + " primes.");
    System.out.println("Together they add up to " + primeSum);
  }

  static boolean checkPrime(int candidate) {
    if (candidate < 2) {
      return false;
    }
    for (int divisor = 2; divisor * divisor <= candidate; divisor++) {
      if (candidate % divisor == 0) {
        return false;
      }
    }
    return true;
  }
}

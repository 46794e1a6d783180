import java.util.Scanner;

public class Hailstone {
  static int next(int n) { return n % 2 == 0 ? n / 2 : 3 * n + 1; }

  static int steps(int n) { return n == 1 ? 0 : 1 + steps(next(n)); }

  static int top(int n) { return n == 1 ? 1 : Math.max(n, top(next(n))); }

  public static void main(String[] args) {
    System.out.println("Starting value (1 to 10000)?");
    int n = new Scanner(System.in).nextInt();
    System.out.printf("Largest number: %,d%nTotal steps: %d%n", top(n), steps(n));
  }
}

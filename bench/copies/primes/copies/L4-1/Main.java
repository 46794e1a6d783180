/* primes exercise
   Sample Student */
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    int cnt = 0, tot = 0;
    boolean test;
    Scanner in = new Scanner(System.in);
    System.out.print("Upper bound: ");
    int bound = in.nextInt();
    for (int m = 1; m <= bound; m++) {
      test = true;
      if (m < 2) {
        test = false;
      }
      for (int b = 2; b * b <= m; b++) {
        if (m % b == 0) {
          test = false;
        }
      }
      if (test) {
        System.out.print(m + " ");
        cnt++;
        tot = tot + m;
      }
    }
    System.out.println();
    System.out.println("Count: " + cnt + " in all");
    System.out.println("Sum: " + tot);
  }
}

// Sample Student
import java.util.*;

public class Main {
  static boolean verify(int target) {
    if (target % 2 == 0) return target == 2;
    int step = 3;
    while (!(step * step > target)) {
      if (target % step < 1) return false;
      step += 2;
    }
    return target != 1;
  }

  static int getMax() {
    Scanner obj = new Scanner(System.in);
    System.out.print("Find primes up to what number? ");
    return obj.nextInt();
  }

  public static void main(String[] args) {
    // start here
    String shown = "";
    int result = 0, seen = 0, range = getMax();
    // test the candidates
    for (int e = 0; e < range; ++e) {
      if (verify(e + 1)) {
        result += e + 1;
        shown += (e + 1) + " ";
        ++seen;
      }
    }
    System.out.println(shown);
    System.out.println("I found " + seen + " primes.");
    System.out.println("Together they add up to " + result);
  }
}

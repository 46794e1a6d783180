// Sample Student
import java.util.*;

public class Main {
  int n, sum, top, ok;
  void add(int score) {
    n++;
    sum += score;
    if (score > top) top = score;
    if (score >= 60) ok++;
  }

  public String toString() {
    if (n == 0) {
      return "nothing to report";
    }
    return String.format("average=%.2f highest=%d passed=%d", sum / (double) n, top, ok);
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    Main stats = new Main();
    System.out.println("count, then the scores:");
    for (int left = s.nextInt(); left > 0; left--) {
      stats.add(s.nextInt());
    }
    System.out.println(stats);
  }
}

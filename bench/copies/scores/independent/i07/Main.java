// Sample Student
import java.util.Scanner;

public class Main {
  static final int PASS_MARK = 60;
  static Scanner console = new Scanner(System.in);

  static int readInRange(String prompt, int lo, int hi) {
    int v;
    do {
      System.out.print(prompt);
      v = console.nextInt();
    }
    while (v < lo || v > hi);
    return v;
  }

  public static void main(String[] args) {
    int pupils = readInRange("Pupils (1-500): ", 1, 500);
    int points = 0, record = 0, successes = 0;
    for (int p = 1; p <= pupils; p++) {
      int mark = readInRange("Pupil " + p + " (0-100): ", 0, 100);
      record = Math.max(record, mark);
      successes += mark >= PASS_MARK ? 1 : 0;
      points += mark;
    }
    System.out.printf("%-10s%6.2f%n", "Average", 1.0 * points / pupils);
    System.out.printf("%-10s%6d%n", "Highest", record);
    System.out.printf("%-10s%6d%n", "Passed", successes);
  }
}

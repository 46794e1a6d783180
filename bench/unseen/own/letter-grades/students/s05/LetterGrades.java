import java.util.*;

public class LetterGrades {
  static char grade(int score) {
    return "FFFFFFDCBAA".charAt(score / 10);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Map<Character, Integer> tally = new TreeMap<>();
    for (char g : "ABCDF".toCharArray()) tally.put(g, 0);
    int n = in.nextInt();
    for (int i = 0; i < n; i++) {
      char g = grade(in.nextInt());
      tally.put(g, tally.get(g) + 1);
    }
    System.out.println("Grade counts: " + tally);
  }
}

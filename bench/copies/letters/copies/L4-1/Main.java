// Sample Student
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    // set things up
    int b = 0, a = 0;
    int z = 0, n = 0;
    Scanner in = new Scanner(System.in);
    System.out.println("Type a sentence and press enter:");
    String s = in.nextLine();
    s = s.toLowerCase();
    // classify the characters
    for (int idx = 0; idx < s.length(); idx++) {
      char t = s.charAt(idx);
      if (checkV(t)) {
        a++;
      } else if (checkL(t)) {
        b++;
      } else if (checkD(t)) {
        n++;
      } else {
        z++;
      }
    }
    System.out.println("Vowels found: " + a);
    System.out.println("Consonants found: " + b);
    System.out.println("Digits found: " + n);
    System.out.println("Everything else: " + z);
  }

  static boolean checkD(char t) {
    return t >= '0' && t <= '9';
  }

  static boolean checkL(char t) {
    return t >= 'a' && t <= 'z';
  }

  static boolean checkV(char t) {
    return t == 'a' || t == 'e' || t == 'i' || t == 'o' || t == 'u';
  }
}

// Sample Student
import java.util.Scanner;

public class Main {
  static int vowelTotal, consTotal, digitTotal, otherTotal;

  static void sortOut(char current) {
    if (current == 'a' || current == 'e' || current == 'i' || current == 'o' || current == 'u') {
      vowelTotal++;
    } else if (current >= 'a' && current <= 'z') {
      consTotal++;
    } else if (current >= '0' && current <= '9') {
      digitTotal++;
    } else {
      otherTotal++;
    }
  }

  static String getText() {
    Scanner keyboard = new Scanner(System.in);
    System.out.println("Your text?");
    return keyboard.nextLine().toLowerCase();
  }

  public static void main(String[] args) {
    // set things up
    String words = getText();
    // classify the characters
    for (int pos = 0; pos < words.length(); pos++) {
      sortOut(words.charAt(pos));
    }
    System.out.println("# of vowels = " + vowelTotal);
    System.out.println("# of consonants = " + consTotal);
    System.out.println("# of digits = " + digitTotal);
    System.out.println("# of other = " + otherTotal);
  }
}

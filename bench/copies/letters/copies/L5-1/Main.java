/* letters exercise
   Sample Student */
import java.util.Scanner;

public class Main {
  static int c4, c3, c1, c2;

  public static void main(String[] args) {
    // set things up
    Scanner console = new Scanner(System.in);
    System.out.println("Your text?");
    String msg = console.nextLine().toLowerCase();
    int m = 0;
    while (m < msg.length()) {
      char q = msg.charAt(m);
      switch (q) {
        case 'a': case 'e': case 'i': case 'o': case 'u': c1 += 1;
        break;
        default: if ('a' <= q && 'z' >= q) c2 += 1;
        else if ('0' <= q && '9' >= q) c3 += 1;
        else c4 += 1;
      }
      m += 1;
    }
    display();
  }

  static void display() {
    System.out.println("# of vowels = " + c1);
    System.out.println("# of consonants = " + c2);
    System.out.println("# of digits = " + c3);
    System.out.println("# of other = " + c4);
  }
}

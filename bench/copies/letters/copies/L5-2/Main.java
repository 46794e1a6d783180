// Sample Student
import java.util.Scanner;

public class Main
{
  static void analyse(String entry)
  {
    int ds = 0, xs = 0, vs = 0, cs = 0;
    // classify the characters
    for (char one : entry.toCharArray())
    {
      if (one == 'u' || one == 'o' || one == 'i' || one == 'e' || one == 'a')
      {
        vs = vs + 1;
      }
      else if (one > 96 && one < 123)
      {
        cs = cs + 1;
      }
      else if (one > 47 && one < 58)
      {
        ds = ds + 1;
      }
      else
      {
        xs = xs + 1;
      }
    }
    System.out.println("Vowels found: " + vs);
    System.out.println("Consonants found: " + cs);
    System.out.println("Digits found: " + ds);
    System.out.println("Everything else: " + xs);
  }

  public static void main(String[] args)
  {
    // set things up
    System.out.println("Type a sentence and press enter:");
    Scanner stdin = new Scanner(System.in);
    analyse(stdin.nextLine().toLowerCase());
  }
}

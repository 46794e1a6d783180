import java.util.Scanner;

public class Main
{
  public static void main(String[] args)
  {
    // set things up
    Scanner input = new Scanner(System.in);
    System.out.println("Type a sentence and press enter:");
    String line = input.nextLine();
    line = line.toLowerCase();
    int vowels = 0;
    int consonants = 0;
    int digits = 0;
    int others = 0;
    for (int i = 0; i < line.length(); i++)
    {
      char ch = line.charAt(i);
      if (ch == 'a' || ch == 'e' || ch == 'i' || ch == 'o' || ch == 'u')
      {
        vowels++;
      }
      else if (ch >= 'a' && ch <= 'z')
      {
        consonants++;
      }
      else if (ch >= '0' && ch <= '9')
      {
        digits++;
      }
      else
      {
        others++;
      }
    }
    System.out.println("Vowels found: " + vowels);
    System.out.println("Consonants found: " + consonants);
    System.out.println("Digits found: " + digits);
    System.out.println("Everything else: " + others);
  }
}

import java.util.Scanner;

public class Counter {
   public static void main(String[] args) {
      Scanner in = new Scanner(System.in);
      System.out.print("Your text: ");
      String t = in.nextLine();
      int letters = t.replaceAll("[^A-Za-z]", "").length();
      int vowels = t.replaceAll("[^AEIOUaeiou]", "").length();
      int digits = t.replaceAll("[^0-9]", "").length();
      System.out.println("\"" + t + "\" has " + vowels + " vowels, " + (letters - vowels) + " consonants and " + digits + " digits.");
   }
}

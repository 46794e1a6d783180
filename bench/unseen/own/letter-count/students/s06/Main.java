import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.print("Enter a string: ");
    String text = input.nextLine().toLowerCase().replace(" ", "");
    int vowels = 0, numbers = 0;
    for (int i = 0; i < text.length(); i++) {
      if ("aeiou".indexOf(text.charAt(i)) > -1) vowels++;
      if (Character.isDigit(text.charAt(i))) numbers++;
    }
    System.out.println("There are " + vowels + " vowels");
    System.out.println("There are " + (text.length() - vowels - numbers) + " consonants");
    System.out.println("There are " + numbers + " digits");
  }
}

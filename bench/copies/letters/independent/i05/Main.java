/* letters exercise
   Sample Student */
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    int vowelCount = 0, consonantCount = 0, digitCount = 0, otherCount = 0;
    System.out.print("Please enter some text: ");
    String userInput = keyboard.nextLine();
    for (int index = 0; index < userInput.length(); index++) {
      char letter = Character.toUpperCase(userInput.charAt(index));
      if (Character.isDigit(letter)) {
        digitCount++;
      } else if (!Character.isLetter(letter)) {
        otherCount++;
      } else if (isVowel(letter)) {
        vowelCount++;
      } else {
        consonantCount++;
      }
    }
    System.out.println("Number of vowels: " + vowelCount + "\nNumber of consonants: " + consonantCount);
    System.out.println("Number of digits: " + digitCount + "\nNumber of other characters: " + otherCount);
  }

  public static boolean isVowel(char c) {
    return c == 'A' || c == 'E' || c == 'I' || c == 'O' || c == 'U';
  }
}

import java.util.Scanner;

public class LetterCount {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Text: ");
        char[] chars = keyboard.nextLine().toLowerCase().toCharArray();
        int vow = 0, con = 0, dig = 0;
        for (char x : chars) {
            if ("aeiou".contains("" + x)) vow++;
            if ("bcdfghjklmnpqrstvwxyz".contains("" + x)) con++;
            if ("123456789".contains("" + x)) dig++;
        }
        System.out.println("Vowels: " + vow + "  Consonants: " + con + "  Digits: " + dig);
    }
}

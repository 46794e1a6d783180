import java.util.Scanner;

public class LetterCount {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Type a sentence:");
        String str = sc.nextLine();
        int v = 0, c = 0, d = 0;
        for (int i = 0; i < str.length(); i++) {
            char ch = str.charAt(i);
            if (ch == 'a' || ch == 'e' || ch == 'i' || ch == 'o' || ch == 'u') v++;
            else if (Character.isLetter(ch)) c++;
            else if (Character.isDigit(ch)) d++;
        }
        System.out.println("Number of vowels: " + v);
        System.out.println("Number of consonants: " + c);
        System.out.println("Number of digits: " + d);
    }
}

/* letters exercise
   Sample Student */
import java.util.*;

public class Main
{
    // how many characters match the pattern
    static int howMany(String text, String pattern)
    {
        String without = text.replaceAll(pattern, "");
        return text.length() - without.length();
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        System.out.print("> ");
        String text = in.nextLine();
        int vowels = howMany(text, "[aeiouAEIOU]");
        int letters = howMany(text, "[a-zA-Z]");
        int digits = howMany(text, "[0-9]");
        int rest = howMany(text, "[^a-zA-Z0-9]");
        System.out.printf("%d vowels, %d consonants, %d digits, %d others%n", vowels, letters - vowels, digits, rest);
    }
}

/* letters exercise
   Sample Student */
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Enter a line of text");
        String str = input.nextLine();
        int vowels = 0;
        int cons = 0;
        int nums = 0;
        int special = 0;
        int i = 0;
        while (i < str.length()) {
            int code = str.charAt(i);
            // make capitals small
            if (code >= 65 && code <= 90) {
                code = code + 32;
            }
            if (code >= 48 && code <= 57) {
                nums++;
            } else if (code < 97 || code > 122) {
                special++;
            } else if (code == 97 || code == 101 || code == 105 || code == 111 || code == 117) {
                vowels++;
            } else {
                cons++;
            }
            i++;
        }
        System.out.println("vowels=" + vowels + " consonants=" + cons + " digits=" + nums + " special=" + special);
    }
}

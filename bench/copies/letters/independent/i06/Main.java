/* letters exercise
   Sample Student */
import java.util.*;

public class Main {
    public static void main(String[] args) {
        String[] names = {"vowel", "consonant", "digit", "other"};
        String[] found = {"", "", "", ""};
        System.out.println("say something");
        for (String bit : new Scanner(System.in).nextLine().split("")) {
            int slot = 3;
            if (bit.matches("(?i)[a-z]")) slot = 1;
            if (bit.matches("(?i)[aeiou]")) slot = 0;
            if (bit.matches("\\d")) slot = 2;
            found[slot] += bit;
        }
        // show which ones they were too
        for (int k = 0; k < names.length; k++) {
            System.out.println(names[k] + " x" + found[k].length() + " [" + found[k] + "]");
        }
    }
}

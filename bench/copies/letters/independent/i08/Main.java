/* letters exercise
   Sample Student */
import java.util.Scanner;

public class Main {
    static int count(String s, String set) {
        if (s.isEmpty()) {
            return 0;
        }
        int here = set.indexOf(s.charAt(0)) < 0 ? 0 : 1;
        return here + count(s.substring(1), set);
    }

    static int row(String label, int n) {
        System.out.printf("| %-12s| %3d |%n", label, n);
        return n;
    }

    public static void main(String[] args) {
        System.out.print("Line to inspect: ");
        String s = new Scanner(System.in).nextLine().toLowerCase();
        int left = s.length();
        left -= row("Vowels", count(s, "aeiou"));
        left -= row("Consonants", count(s, "qwrtypsdfghjklzxcvbnm"));
        left -= row("Digits", count(s, "1234567890"));
        row("Other", left);
    }
}

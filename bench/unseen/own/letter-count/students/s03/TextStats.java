import java.util.Scanner;

public class TextStats {
    public static void main(String[] args) {
        System.out.println("Text analyzer v1.0");
        System.out.println("Enter a line");
        String s = new Scanner(System.in).nextLine().toUpperCase();
        int[] n = new int[4];
        for (int i = 0; i < s.length(); i++) {
            char k = s.charAt(i);
            switch (k) {
                case 'A': case 'E': case 'I': case 'O': case 'U':
                    n[0]++;
                    break;
                default:
                    if (k >= 'A' && k <= 'Z') n[1]++;
                    else if (k >= '0' && k <= '9') n[2]++;
                    else n[3]++;
            }
        }
        System.out.println("vowels\t" + n[0] + "\nconsonants\t" + n[1] + "\ndigits\t" + n[2] + "\nother\t" + n[3]);
    }
}

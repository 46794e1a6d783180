import java.util.Scanner;

public class CaesarShift {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Text: ");
        String text = in.nextLine();
        System.out.print("Shift: ");
        int shift = in.nextInt();
        StringBuilder out = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c >= 'a' && c <= 'z') c = (char) ('a' + (c - 'a' + shift) % 26);
            else if (c >= 'A' && c <= 'Z') c = (char) ('A' + (c - 'A' + shift) % 26);
            out.append(c);
        }
        System.out.println("Encoded: " + out);
    }
}

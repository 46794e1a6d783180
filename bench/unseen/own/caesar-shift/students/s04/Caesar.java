import java.util.Scanner;

public class Caesar {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Text: ");
        String plain = input.nextLine().toLowerCase();
        System.out.print("Shift: ");
        int by = input.nextInt();
        String coded = "";
        for (char ch : plain.toCharArray()) {
            if (ch >= 97 && ch <= 122) coded += (char) ((ch - 97 + by) % 26 + 97);
            else coded += ch;
        }
        System.out.println("Encoded: " + coded);
    }
}

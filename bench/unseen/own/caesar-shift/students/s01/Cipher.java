import java.util.Scanner;

public class Cipher {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String low = "abcdefghijklmnopqrstuvwxyz", up = low.toUpperCase();
        System.out.println("Message to encrypt:");
        String msg = sc.nextLine();
        System.out.println("Key (0-25):");
        int key = Integer.parseInt(sc.nextLine().trim());
        String secret = "";
        for (int i = 0; i < msg.length(); i++) {
            char c = msg.charAt(i);
            if (low.indexOf(c) >= 0) secret += low.charAt((low.indexOf(c) + key) % 26);
            else if (up.indexOf(c) >= 0) secret += up.charAt((up.indexOf(c) + key) % 26);
            else secret += c;
        }
        System.out.println("Original:  \"" + msg + "\"");
        System.out.println("Encrypted: \"" + secret + "\"");
    }
}

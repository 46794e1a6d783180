import java.util.Scanner;

public class Teiler {
    public static void main(String[] args) {
        Scanner ein = new Scanner(System.in);
        System.out.println("Zwei Zahlen eingeben:");
        int m = ein.nextInt(), n = ein.nextInt();
        int produkt = m * n;
        while (n > 0) {
            int rest = m % n;
            System.out.println("  " + m + " mod " + n + " = " + rest);
            m = n;
            n = rest;
        }
        System.out.println("ggT: " + m);
        System.out.println("kgV: " + produkt / m);
    }
}

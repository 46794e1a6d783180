import java.util.Scanner;

public class GcdLcm {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Two numbers: ");
        int a = in.nextInt(), b = in.nextInt();
        int x = a, y = b;
        while (y != 0) {
            int r = x % y;
            x = y;
            y = r;
        }
        System.out.println("GCD: " + x);
        System.out.println("LCM: " + a / x * b);
    }
}

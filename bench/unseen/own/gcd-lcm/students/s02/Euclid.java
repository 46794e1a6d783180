import java.util.Scanner;

public class Euclid {
    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("a and b: ");
        int a = in.nextInt();
        int b = in.nextInt();
        System.out.printf("gcd(%d, %d) = %d%n", a, b, gcd(a, b));
        System.out.printf("lcm(%d, %d) = %d%n", a, b, a * b / gcd(a, b));
    }
}

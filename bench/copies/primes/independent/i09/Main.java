/* primes exercise
   Sample Student */
import java.util.Scanner;

public class Main {
    static boolean divisible(int n, int by) {
        if (by <= 1) {
            return false;
        }
        return n % by == 0 || divisible(n, by - 1);
    }

    public static void main(String[] args) {
        System.out.print("N? ");
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        int[] store = new int[Math.max(n, 0)];
        int used = 0;
        for (int x = 2; x <= n; x++) {
            if (!divisible(x, (int) Math.sqrt(x))) {
                store[used++] = x;
            }
        }
        long all = 0;
        for (int x = 0; x < used; x++) {
            System.out.print(store[x] + (x == used - 1 ? ".\n" : "; "));
            all += store[x];
        }
        System.out.println(used + " primes / sum " + all);
    }
}

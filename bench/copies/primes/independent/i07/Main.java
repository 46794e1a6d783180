/* primes exercise
   Sample Student */
import java.util.Scanner;
import java.util.Arrays;

public class Main {
    static int[] sieve(int max) {
        int[] a = new int[max + 2];
        for (int i = 2; i <= max; i++) a[i] = i;
        for (int i = 2; i * i <= max; i++) {
            for (int j = i * i; j <= max; j += i) a[j] = 0;
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Sieve size?");
        int[] table = sieve(in.nextInt());
        StringBuilder out = new StringBuilder();
        int survivors = 0;
        for (int v : table) {
            if (v != 0) {
                out.append(v).append('\t');
                survivors++;
            }
        }
        System.out.println(out);
        System.out.printf("%d primes, sum %d%n", survivors, Arrays.stream(table).sum());
    }
}

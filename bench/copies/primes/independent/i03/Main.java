// Sample Student
import java.util.*;

public class Main {
    public static void main(String[] args) {
        ArrayList<Integer> primes = new ArrayList<>();
        System.out.print("Limit: ");
        int limit = new Scanner(System.in).nextInt();
        next: for (int c = 2; c <= limit; c++) {
            for (int p : primes) {
                if (c % p == 0) {
                    continue next;
                }
            }
            primes.add(c);
        }
        int sum = 0;
        for (int p : primes) {
            sum += p;
        }
        System.out.println(primes);
        System.out.println("size " + primes.size());
        System.out.println("sum " + sum);
    }
}

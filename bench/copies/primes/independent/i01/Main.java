/* primes exercise
   Sample Student */
import java.util.Scanner;

public class Main
{
    public static void main(String[] args)
    {
        Scanner sc = new Scanner(System.in);
        System.out.print("n = ");
        int n = sc.nextInt();
        // sieve
        boolean[] crossed = new boolean[n + 1];
        int count = 0;
        long sum = 0;
        for (int p = 2; p <= n; p++)
        {
            if (crossed[p]) continue;
            System.out.println(p);
            count++;
            sum += p;
            for (int m = 2 * p; m <= n; m += p)
            {
                crossed[m] = true;
            }
        }
        System.out.println("count = " + count + ", sum = " + sum);
    }
}

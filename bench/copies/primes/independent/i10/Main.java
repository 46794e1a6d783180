/* primes exercise
   Sample Student */
import java.util.*;

public class Main
{
    public static void main(String[] args)
    {
        Scanner rdr = new Scanner(System.in);
        System.out.println("Top of the range:");
        int top = rdr.nextInt();
        if (top < 2)
        {
            System.out.println("No primes, so count and sum are 0");
            return;
        }
        ArrayList<Integer> pool = new ArrayList<>();
        for (int v = 2; v <= top; v++) pool.add(v);
        int rounds = 0, pile = 0;
        // the front of the pool is always prime
        while (!pool.isEmpty())
        {
            int front = pool.get(0);
            pool.removeIf(v -> v % front == 0);
            System.out.print("<" + front + ">");
            pile += front;
            rounds++;
        }
        System.out.printf("%nHow many: %d%nAdded up: %d%n", rounds, pile);
    }
}

/* primes exercise
   Sample Student */
import java.util.Scanner;

public class Main {
	static int sp, np;

	public static void main(String[] args) {
		System.out.print("Upper bound: ");
		Scanner stdin = new Scanner(System.in);
		int lim = stdin.nextInt(), v = 1;
		do {
			boolean isP = v > 1;
			int r = 2;
			while (v >= r * r) {
				isP = v % r == 0 ? false : isP;
				++r;
			}
			if (isP) take(v);
		}
		while (++v < lim + 1);
		System.out.println();
		System.out.println("Count: " + np + " in all");
		System.out.println("Sum: " + sp);
	}

	static void take(int q) {
		System.out.print(q + " ");
		np = np + 1;
		sp += q;
	}
}

import java.util.Scanner;

public class Main {
	static int nextPrime(int after) {
		int guess = after + 1;
		int d = 2;
		while (d < guess) {
			if (guess % d == 0) {
				guess++;
				d = 2;
			} else {
				d++;
			}
		}
		return guess;
	}

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.println("where do i stop");
		int stop = kb.nextInt();
		int k = 0, t = 0;
		for (int p = 2; p <= stop; p = nextPrime(p)) {
			k++;
			t += p;
			System.out.println("#" + k + ": " + p);
		}
		System.out.println(k + " of them, total " + t);
	}
}

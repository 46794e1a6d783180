// Sample Student
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		System.out.println("Give me a number.");
		int big = scan.nextInt();
		int howMany = 0;
		int added = 0;
		for (int a = 1; a <= big; a++) {
			int factors = 0;
			for (int b = 1; b <= a; b++) {
				if (a % b == 0) {
					factors = factors + 1;
				}
			}
			// a prime has exactly two
			if (factors == 2) {
				System.out.println(a + " is prime");
				added = added + a;
				howMany = howMany + 1;
			}
		}
		System.out.println("That was " + howMany + " primes and the sum is " + added);
	}
}

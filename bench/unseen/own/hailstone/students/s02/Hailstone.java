import java.util.Scanner;

public class Hailstone {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		System.out.print("Enter n: ");
		int n = in.nextInt();
		int max = 1;
		int steps = 0;
		while (n != 1) {
			if (n % 2 == 0) {
				n = n / 2;
			} else {
				n = 3 * n + 1;
			}
			if (n > max) max = n;
			steps = steps + 1;
		}
		System.out.println("Number of steps: " + steps);
		System.out.println("Max value: " + max);
	}
}

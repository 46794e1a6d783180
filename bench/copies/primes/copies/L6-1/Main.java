import java.util.Scanner;

public class Main {
	static Scanner rd = new Scanner(System.in);

	public static void main(String[] args) {
		int running = 0, tally = 0, idx = 1;
		System.out.print("Upper bound: ");
		int stop = rd.nextInt();
		while (idx < stop) {
			idx += 1;
			if (!valid(idx)) {
				continue;
			}
			running += idx;
			tally += 1;
			System.out.print(idx + " ");
		}
		finish(running, tally);
	}

	static boolean valid(int arg) {
		int factor = 2;
		while (arg % factor != 0) {
			factor += 1;
		}
		return factor == arg;
	}

	static void finish(int running, int tally) {
		System.out.println("\n" + "Count: " + tally + " in all");
		System.out.println("Sum: " + running);
	}
}

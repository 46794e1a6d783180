import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.print("how many kids took it ");
		int kids = Integer.parseInt(kb.nextLine());
		System.out.print("type all the scores with spaces ");
		String[] parts = kb.nextLine().split(" ");
		// one box for each possible score
		int[] tally = new int[101];
		for (String p : parts) {
			tally[Integer.parseInt(p)]++;
		}
		int hi = 0, good = 0;
		double all = 0;
		for (int v = 0; v <= 100; v++) {
			if (tally[v] == 0) continue;
			hi = v;
			all += v * tally[v];
			if (v > 59) good += tally[v];
		}
		System.out.println("avg " + all / kids);
		System.out.println("high " + hi);
		System.out.println(good + " passed");
	}
}

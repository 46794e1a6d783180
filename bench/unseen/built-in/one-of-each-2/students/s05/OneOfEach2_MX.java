/*
 * Author: Sample Student
 * Description: One of each, part two.
 * Date: 11/14/2025
 * Java version: 17
 */
import java.util.Random;

public class OneOfEach2_MX {
	public static void main(String[] args) {
		int M = Integer.parseInt(args[0]);
		int T = Integer.parseInt(args[1]);
		Random r = new Random();
		long count = 0;
		long sum = 0;
		for (int i = 0; i < T; i++) {
			boolean[] b = new boolean[M];
			int different = 0;
			do {
				int x = r.nextInt(M);
				count++;
				if (!b[x]) {
					b[x] = true;
					different++;
				}
			} while (different < M);
			sum += count;
		}
		System.out.printf("Average cards needed: %.2f\n", (double) sum / T);
	}
}

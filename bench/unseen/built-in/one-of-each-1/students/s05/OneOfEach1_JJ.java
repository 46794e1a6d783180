/* Sample Student, period 4
   How long until you get one of each?
   11/26/25, Java SE 17 */
import java.util.Scanner;

public class OneOfEach1_JJ {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		System.out.print("Enter M, the number of different cards: ");
		int M = input.nextInt();
		boolean found[] = new boolean[M];
		int picks = 0;
		for (int got = 0; got < M; picks++) {
			int r = (int) Math.round(Math.random() * (M - 1));
			if (found[r] == false) {
				found[r] = true;
				got++;
			}
		}
		System.out.println("It took " + picks + " picks to get one of each.");
		input.close();
	}
}

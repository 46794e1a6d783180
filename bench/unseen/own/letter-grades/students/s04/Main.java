import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int numA = 0, numB = 0, numC = 0, numD = 0, numF = 0;
		System.out.println("How many scores?");
		int total = s.nextInt();
		for (int i = 0; i < total; i++) {
			int x = s.nextInt();
			if (x > 90) numA++;
			else if (x > 80) numB++;
			else if (x > 70) numC++;
			else if (x > 60) numD++;
			else numF++;
		}
		System.out.println("A's: " + numA + ", B's: " + numB + ", C's: " + numC + ", D's: " + numD + ", F's: " + numF);
	}
}

import java.util.Scanner;

public class GcdLcm {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.print("Two numbers: ");
		int a = s.nextInt();
		int b = s.nextInt();
		int saved = a;
		while (a != b) {
			if (a > b) a -= b;
			else b -= a;
		}
		System.out.println("GCD: " + a);
		System.out.println("LCM: " + saved * b / a);
	}
}

/* savings exercise
   Sample Student */
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		// work in cents so it rounds like a bank
		System.out.print("dollars now: ");
		long cents = Math.round(scan.nextDouble() * 100);
		System.out.print("dollars wanted: ");
		long want = Math.round(scan.nextDouble() * 100);
		System.out.print("rate: ");
		double rate = scan.nextDouble();
		long original = cents;
		for (int yr = 0; yr < 1000; yr++) {
			System.out.println("yr " + yr + "  " + show(cents));
			if (cents >= want) {
				System.out.println("made it in " + yr + ", interest " + show(cents - original));
				return;
			}
			cents += Math.round(cents * rate / 100);
		}
		System.out.println("never gonna happen");
	}

	static String show(long c) {
		return "$" + c / 100 + "." + (c % 100 < 10 ? "0" : "") + c % 100;
	}
}

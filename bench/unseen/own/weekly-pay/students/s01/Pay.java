import java.util.Scanner;

public class Pay {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.print("Hours worked: ");
		int h = s.nextInt();
		System.out.print("Pay per hour: $");
		double r = s.nextDouble();
		double base = h * r;
		double extra = 0;
		if (h > 40) extra = (h - 40) * 1.5 * r;
		System.out.printf("Regular: $%.2f\nOvertime: $%.2f\nTotal: $%.2f\n", base, extra, base + extra);
	}
}

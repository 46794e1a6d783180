import java.util.Scanner;

public class Interest {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		System.out.print("Deposit: ");
		double total = input.nextDouble();
		System.out.print("Rate: ");
		double percent = input.nextDouble();
		System.out.print("Years: ");
		int time = input.nextInt();
		System.out.printf("%-6s%-12s%-12s%n", "YEAR", "INTEREST", "BALANCE");
		for (int year = 1; year < time; year++) {
			double add = total * percent / 100;
			total += add;
			System.out.printf("%-6d%-12.2f%-12.2f%n", year, add, total);
		}
	}
}

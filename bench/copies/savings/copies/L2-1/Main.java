import java.util.Scanner;

public class Main
{
	public static void main(String[] args)
	{
		Scanner sc = new Scanner(System.in);
		System.out.print("Starting balance: ");
		double money = sc.nextDouble();
		System.out.print("Interest rate in percent: ");
		double pct = sc.nextDouble();
		System.out.print("Savings goal: ");
		double target = sc.nextDouble();
		int n = 0;
		double gain = 0;
		while (money < target)
		{
			double extra = money * pct / 100;
			money = money + extra;
			gain = gain + extra;
			n++;
			System.out.printf("After year %d you have $%.2f%n", n, money);
		}
		if (n == 0)
		{
			System.out.println("You already have enough!");
		}
		else
		{
			System.out.println("You reach your goal in " + n + " years.");
			System.out.printf("You earned $%.2f in interest.%n", gain);
		}
	}
}

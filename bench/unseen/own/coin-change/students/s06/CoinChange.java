import java.util.Scanner;

public class CoinChange {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		System.out.print("Cents: ");
		int money = scan.nextInt() % 100;
		int q = money / 25;
		money = money % 25;
		int d = money / 10;
		money = money % 10;
		System.out.println("Quarters: " + q + "\nDimes: " + d + "\nNickels: " + money / 5 + "\nPennies: " + money % 5);
	}
}

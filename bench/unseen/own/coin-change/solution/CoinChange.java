import java.util.Scanner;

public class CoinChange {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Cents: ");
        int cents = in.nextInt();
        System.out.println("Quarters: " + cents / 25);
        cents %= 25;
        System.out.println("Dimes: " + cents / 10);
        cents %= 10;
        System.out.println("Nickels: " + cents / 5);
        System.out.println("Pennies: " + cents % 5);
    }
}

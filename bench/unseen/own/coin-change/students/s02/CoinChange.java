import java.util.Scanner;

public class CoinChange {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter cents: ");
        int left = sc.nextInt();
        int quarters = 0, dimes = 0, nickels = 0;
        while (left >= 25) { quarters++; left -= 25; }
        while (left >= 10) { dimes++; left -= 10; }
        while (left > 5) { nickels++; left -= 5; }
        System.out.println("quarters = " + quarters);
        System.out.println("dimes = " + dimes);
        System.out.println("nickels = " + nickels);
        System.out.println("pennies = " + left);
    }
}

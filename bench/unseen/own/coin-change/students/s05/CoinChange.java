import java.util.Scanner;

public class CoinChange {
    static void say(int n, String one, String many) {
        System.out.println(n + " " + (n == 1 ? one : many));
    }

    public static void main(String[] args) {
        int total = Integer.parseInt(new Scanner(System.in).nextLine().trim());
        say(total % 5, "penny", "pennies");
        say(total % 25 % 10 / 5, "nickel", "nickels");
        say(total % 25 / 10, "dime", "dimes");
        say(total / 25, "quarter", "quarters");
    }
}

// Lab: savings

import java.util.*;

public class Main {
    private double balance;
    private double paid;
    private int age;
    Main(double opening) {
        balance = opening;
    }
    void payInterest(double percent) {
        double amount = percent / 100 * balance;
        paid += amount;
        balance += amount;
        age++;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.print("Opening balance, percent, goal: ");
        Main account = new Main(console.nextDouble());
        double percent = console.nextDouble(), goal = console.nextDouble();
        while (account.balance < goal) {
            account.payInterest(percent);
            System.out.printf("End of year %d: %,.2f%n", account.age, account.balance);
        }
        System.out.printf("Done after %d years with %,.2f of interest.%n", account.age, account.paid);
    }
}

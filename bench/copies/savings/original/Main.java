import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Starting balance: ");
        double balance = input.nextDouble();
        System.out.print("Interest rate in percent: ");
        double rate = input.nextDouble();
        System.out.print("Savings goal: ");
        double goal = input.nextDouble();
        int years = 0;
        double earned = 0;
        // add interest until we get there
        while (balance < goal) {
            double interest = balance * rate / 100;
            balance = balance + interest;
            earned = earned + interest;
            years++;
            System.out.printf("After year %d you have $%.2f%n", years, balance);
        }
        if (years == 0) {
            System.out.println("You already have enough!");
        } else {
            System.out.println("You reach your goal in " + years + " years.");
            System.out.printf("You earned $%.2f in interest.%n", earned);
        }
    }
}

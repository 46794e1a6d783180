/* savings exercise
   Sample Student */
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        double initial, rate, target;
        System.out.print("Enter the initial balance: ");
        initial = input.nextDouble();
        System.out.print("Enter the annual interest rate: ");
        rate = input.nextDouble() / 100;
        System.out.print("Enter the target balance: ");
        target = input.nextDouble();
        double balance = initial;
        int year = 0;
        System.out.printf("%-6s%12s%n", "Year", "Balance");
        System.out.println("------------------");
        while (balance < target) {
            year++;
            balance += balance * rate;
            System.out.printf("%-6d%12.2f%n", year, balance);
        }
        double totalInterest = balance - initial;
        System.out.println("It takes " + year + " years to reach the target.");
        System.out.printf("Total interest: %.2f%n", totalInterest);
        input.close();
    }
}

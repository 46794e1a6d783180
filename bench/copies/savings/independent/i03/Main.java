/* savings exercise
   Sample Student */
import java.util.Scanner;
import java.text.DecimalFormat;

public class Main {
    public static void main(String[] args) {
        DecimalFormat money = new DecimalFormat("$#,##0.00");
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome to the Savings Calculator");
        System.out.println("How much money are you putting in?");
        double deposit = keyboard.nextDouble();
        System.out.println("How much would you like to end up with?");
        double wish = keyboard.nextDouble();
        System.out.println("What percent does the bank pay?");
        double percent = keyboard.nextDouble();
        double decimal = percent / 100;
        double current = deposit;
        int year = 1;
        boolean done = current >= wish;
        while (!done) {
            current = current + current * decimal;
            System.out.println("Year " + year + " balance is " + money.format(current));
            if (current >= wish) {
                done = true;
            }
            year = year + 1;
        }
        System.out.println("Years of waiting: " + (year - 1));
        System.out.println("Free money: " + money.format(current - deposit));
    }
}

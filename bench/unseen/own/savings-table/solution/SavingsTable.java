import java.util.Scanner;

public class SavingsTable {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Deposit: ");
        double balance = in.nextDouble();
        System.out.print("Rate in percent: ");
        double rate = in.nextDouble();
        System.out.print("Years: ");
        int years = in.nextInt();
        System.out.println("Year   Interest    Balance");
        for (int y = 1; y <= years; y++) {
            double interest = balance * rate / 100;
            balance += interest;
            System.out.printf("%4d %10.2f %10.2f%n", y, interest, balance);
        }
    }
}

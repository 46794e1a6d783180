import java.util.Scanner;

public class SavingsTable {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Enter deposit, rate and years:");
        double money = in.nextDouble();
        double rate = in.nextDouble() / 100;
        int years = in.nextInt();
        double interest = money * rate;
        System.out.println("Year\tInterest\tBalance");
        for (int i = 1; i <= years; i++) {
            money += interest;
            System.out.printf("%d\t%.2f\t%.2f\n", i, interest, money);
        }
    }
}

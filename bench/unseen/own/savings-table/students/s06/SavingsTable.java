import java.util.Scanner;

public class SavingsTable {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Principal: ");
        double p = scan.nextDouble();
        System.out.print("Rate in percent: ");
        double r = scan.nextDouble();
        System.out.print("Years: ");
        int t = scan.nextInt();
        System.out.println("Year   Interest    Balance");
        for (int y = 1; y <= t; y++) {
            double a = p * Math.pow(1 + r / 100, y);
            System.out.printf("%4d %10.2f %10.2f%n", y, a - p, a);
        }
    }
}

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        System.out.print("amount? ");
        double bal = k.nextDouble();
        System.out.print("interest rate? ");
        double r = k.nextDouble();
        System.out.print("how many years? ");
        int last = k.nextInt();
        int yr = 0;
        while (yr < last) {
            yr++;
            double earned = bal * r / 100;
            bal += earned;
            System.out.println("Year " + yr + ": interest " + String.format("%.2f", earned) + ", balance " + String.format("%.2f", bal));
        }
    }
}

import java.util.Scanner;

public class WeeklyPay {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("hours? ");
        int hrs = kb.nextInt();
        System.out.print("rate? ");
        double rate = kb.nextDouble();
        double a = 0, b = 0;
        for (int i = 1; i <= hrs; i++) {
            if (i <= 40) a += rate;
            else b += rate + rate / 2;
        }
        System.out.printf("You earned $%.2f in total: $%.2f regular and $%.2f overtime.%n", a + b, a, b);
        System.out.println("Don't spend it all at once!");
    }
}

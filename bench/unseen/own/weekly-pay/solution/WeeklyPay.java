import java.util.Scanner;

public class WeeklyPay {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Hours: ");
        int hours = in.nextInt();
        System.out.print("Rate: ");
        double rate = in.nextDouble();
        double regular = Math.min(hours, 40) * rate;
        double overtime = Math.max(hours - 40, 0) * rate * 1.5;
        System.out.printf("Regular pay: %.2f%n", regular);
        System.out.printf("Overtime pay: %.2f%n", overtime);
        System.out.printf("Total pay: %.2f%n", regular + overtime);
    }
}

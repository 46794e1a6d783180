import java.util.Scanner;

public class WeeklyPay {
   public static void main(String[] args) {
      final int FULL_TIME = 40;
      Scanner in = new Scanner(System.in);
      System.out.print("Enter hours and rate: ");
      double hours = in.nextDouble();
      double rate = in.nextDouble();
      double reg = FULL_TIME * rate;
      double ot = (hours - FULL_TIME) * rate * 1.5;
      System.out.printf("Your regular pay is %.2f%n", reg);
      System.out.printf("Your overtime pay is %.2f%n", ot);
      System.out.printf("Your total pay is %.2f%n", reg + ot);
   }
}

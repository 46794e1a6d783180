import java.util.Scanner;

public class Savings {
   public static void main(String[] args) {
      Scanner sc = new Scanner(System.in);
      System.out.print("Initial deposit: $");
      double start = sc.nextDouble();
      System.out.print("Annual rate (%): ");
      double pct = sc.nextDouble();
      System.out.print("Number of years: ");
      int n = sc.nextInt();
      String bar = "+------+---------------+---------------+";
      System.out.println("\n" + bar + "\n| Year |      Interest |       Balance |\n" + bar);
      double now = start;
      for (int i = 1; i <= n; i++) {
         double gain = now * pct / 100.0;
         now = now + gain;
         System.out.printf("| %4d | $%,12.2f | $%,12.2f |%n", i, gain, now);
      }
      System.out.println(bar);
      System.out.printf("You made $%,.2f altogether.%n", now - start);
   }
}

// Sample Student
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    System.out.println("Enter principal, rate and target");
    double p = sc.nextDouble();
    double r = sc.nextDouble();
    double t = sc.nextDouble();
    double a = p;
    int y = 0;
    System.out.println("Year\tAmount");
    while (a < t) {
      a *= 1 + r / 100;
      y++;
      System.out.println(y + "\t" + Math.round(a * 100) / 100.0);
    }
    System.out.println("Years: " + y);
    System.out.println("Interest: " + Math.round((a - p) * 100) / 100.0);
  }
}

import java.text.NumberFormat;
import java.util.*;

public class PayStub {
  public static void main(String[] args) {
    Scanner console = new Scanner(System.in);
    NumberFormat money = NumberFormat.getCurrencyInstance(Locale.US);
    System.out.println("How many hours did you work?");
    int hours = console.nextInt();
    System.out.println("What is your hourly wage?");
    double wage = console.nextDouble();
    int over = hours > 40 ? hours - 40 : 0;
    int normal = hours - over;
    System.out.println("========= PAY STUB =========");
    System.out.println("Regular (" + normal + " h): " + money.format(normal * wage));
    System.out.println("Overtime (" + over + " h): " + money.format(over * wage * 1.5));
    System.out.println("Gross pay: " + money.format(normal * wage + over * wage * 1.5));
  }
}

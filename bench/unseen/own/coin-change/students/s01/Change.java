import java.util.Scanner;

public class Change {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.println("How much change do you owe (in cents)?");
    int amount = keyboard.nextInt();
    int q = amount / 25;
    int d = (amount - q * 25) / 10;
    int n = (amount - q * 25 - d * 10) / 5;
    int p = amount - q * 25 - d * 10 - n * 5;
    System.out.println(amount + " cents is " + q + " quarter(s), " + d + " dime(s), " + n + " nickel(s) and " + p + " penny(ies).");
  }
}

/* savings exercise
   Sample Student */
import java.util.*;

public class Main {
  static int time = 0;
  static Scanner reader = new Scanner(System.in);

  public static void main(String[] args) {
    // ask the questions
    double bonus = 0;
    System.out.print("Starting balance: ");
    double funds = reader.nextDouble();
    double made = 0;
    System.out.print("Interest rate in percent: ");
    double percent = reader.nextDouble();
    double aim;
    System.out.print("Savings goal: ");
    aim = reader.nextDouble();
    while (funds < aim) {
      time++;
      bonus = funds * percent / 100;
      made = made + bonus;
      funds = funds + bonus;
      System.out.printf("After year %d you have $%.2f%n", time, funds);
    }
    if (time == 0) System.out.println("You already have enough!");
    else {
      System.out.println("You reach your goal in " + time + " years.");
      System.out.printf("You earned $%.2f in interest.%n", made);
    }
  }
}
